"""Activities by a random forest over the statistics of sliding windows."""

import numpy as np
import pandas as pd
from scipy import fft
from sklearn.ensemble import RandomForestClassifier

WIDTH = 128
HOP = 16
BAND_STARTS = [1, 3, 5, 7, 10, 14, 20, 32]


def windows(log: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """The features and label of each window of an evenly sampled log."""
    readings = np.pad(log.iloc[:, 1:-1].to_numpy(), [(WIDTH // 2, WIDTH // 2 - 1), (0, 0)], "edge")
    cuts = np.lib.stride_tricks.sliding_window_view(readings, WIDTH, axis=0)[::HOP]
    centred = cuts - cuts.mean(axis=2, keepdims=True)
    deviations = centred.std(axis=2, keepdims=True)
    standard = centred / (deviations + 1e-6)
    statistics = [
        *(quarter.mean(axis=2) for quarter in np.split(cuts, 4, axis=2)),
        cuts.min(axis=2),
        cuts.max(axis=2),
        deviations,
        np.mean(standard * standard * standard, axis=2),
        np.einsum("wat,wbt->wab", standard, standard),
        np.add.reduceat(np.abs(fft.rfft(centred)), BAND_STARTS, axis=2),
    ]
    rows = np.hstack([values.reshape(len(cuts), -1) for values in statistics])
    return rows, log["label"].to_numpy(str)[::HOP]


def accuracy(train: list[pd.DataFrame], test: list[pd.DataFrame]) -> float:
    """Labels every window of the test logs, and scores those whose label is known."""
    rows, labels = map(np.concatenate, zip(*map(windows, train), strict=True))
    forest = RandomForestClassifier(random_state=0).fit(rows[labels != ""], labels[labels != ""])
    rows, labels = map(np.concatenate, zip(*map(windows, test), strict=True))
    return float(np.mean((forest.predict(rows) == labels)[labels != ""]))
