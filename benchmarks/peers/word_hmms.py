"""Spoken words by one left-to-right hidden Markov model each.

As a program, `word_hmms.py MODEL CLIP...` loads pickled models and prints each clip's word.
"""

import pickle
import sys
from functools import cache
from pathlib import Path

import numpy as np
from hmmlearn.hmm import GaussianHMM
from scipy import fft, ndimage
from scipy.io import wavfile

STATES = 10
BANDS = 26
CEPSTRA = 13
SILENCE = 10**-3.5
SLOPE = np.arange(-2, 3) / 10

Models = tuple[np.ndarray, list[GaussianHMM]]


@cache
def mel_filters(rate: int, size: int) -> np.ndarray:
    edges = 700 * np.expm1(np.linspace(np.log1p(50 / 700), np.log1p(rate / 1400), BANDS + 2))
    hertz = fft.rfftfreq(size, 1 / rate)[:, None]
    rising = (hertz - edges[:-2]) / np.diff(edges)[:-1]
    falling = (edges[2:] - hertz) / np.diff(edges)[1:]
    return np.minimum(rising, falling).clip(0)


def features(samples: np.ndarray, rate: int) -> np.ndarray:
    """Cepstra with their slopes and curvatures, from the first loud frame to the last."""
    width = rate // 40
    size = 1 << (width - 1).bit_length()
    tilted = np.pad(samples[1:] - 0.97 * samples[:-1], width // 2)
    frames = np.lib.stride_tricks.sliding_window_view(tilted, width)[:: rate // 100]
    powers = np.abs(fft.rfft(frames * np.hamming(width), size)) ** 2 @ mel_filters(rate, size)
    loudness = powers.sum(axis=1)
    first, last = np.flatnonzero(loudness > SILENCE * loudness.max())[[0, -1]]
    logs = np.log(powers[max(first - 1, 0) : last + 2] / powers.max() + 1e-8)
    orders = [fft.dct(logs, norm="ortho")[:, :CEPSTRA]]
    for _ in range(2):
        orders.append(ndimage.correlate1d(orders[-1], SLOPE, axis=0, mode="nearest"))
    return np.hstack(orders)


def fit_word(takes: list[np.ndarray]) -> GaussianHMM:
    """Starts from equal shares of each take, and refines the means and variances."""
    shares = zip(*(np.array_split(take, STATES) for take in takes), strict=True)
    states = [np.vstack(share) for share in shares]
    hmm = GaussianHMM(
        STATES, "diag", n_iter=8, init_params="", params="mc", covars_prior=5, covars_weight=11
    )
    hmm.startprob_ = np.eye(STATES)[0]
    moves = 0.7 * np.eye(STATES) + 0.3 * np.eye(STATES, k=1)
    hmm.transmat_ = moves / moves.sum(axis=1, keepdims=True)
    hmm.means_ = np.array([frames.mean(axis=0) for frames in states])
    hmm.covars_ = np.array([frames.var(axis=0) + 0.2 for frames in states])
    return hmm.fit(np.vstack(takes), [len(take) for take in takes])


def train(clips: list[np.ndarray], words: np.ndarray, rate: int) -> Models:
    takes = [features(clip, rate) for clip in clips]
    scale = np.vstack(takes).std(axis=0)
    return scale, [
        fit_word([takes[i] / scale for i in np.flatnonzero(words == word)])
        for word in range(words.max() + 1)
    ]


def recognize(models: Models, samples: np.ndarray, rate: int) -> int:
    scale, hmms = models
    frames = features(samples, rate) / scale
    return int(np.argmax([hmm.score(frames) for hmm in hmms]))


def main(model: str, *clips: str) -> None:
    models = pickle.loads(Path(model).read_bytes())
    for rate, samples in map(wavfile.read, clips):
        print(recognize(models, samples.astype(np.float32), rate))


if __name__ == "__main__":
    main(*sys.argv[1:])
