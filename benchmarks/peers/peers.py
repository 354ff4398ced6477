"""Times one Python peer on the input that the Java side left in a folder.

`peers.py PEER FOLDER SECONDS` writes FOLDER/result: big-endian doubles, the seconds that a call
took and then its answer. Each peer imports its own library, so a missing one fails only its rows.
"""

import logging
import math
import pickle
import statistics
import subprocess
import sys
import time
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np


@dataclass
class Work:
    """A call to time, and its answer as numbers. With a warm-up of its own, it is timed once."""

    call: Callable[[], Any]
    answer: Callable[[Any], Any]
    warm_up: Callable[[], Any] | None = None


@dataclass
class Inputs:
    """Files of rows, each a big-endian length and then so many floats."""

    folder: Path

    def rows(self, name: str) -> list[np.ndarray]:
        words = np.fromfile(self.folder / name, ">i4").astype(np.int32)
        rows, at = [], 0
        while at < len(words):
            end = at + 1 + int(words[at])
            rows.append(words[at + 1 : end].view(np.float32))
            at = end
        return rows

    def matrix(self, name: str) -> np.ndarray:
        return np.stack(self.rows(name))

    def integers(self, name: str) -> np.ndarray:
        return self.rows(name)[0].astype(int)

    def labelled(self, name: str) -> tuple[np.ndarray, np.ndarray]:
        return self.matrix(name), self.integers(f"{name}-labels")

    def text(self, name: str) -> str:
        return (self.folder / name).read_text(encoding="utf-8")


def accuracy(truth: np.ndarray) -> Callable[[Any], float]:
    return lambda guesses: float(np.mean(np.asarray(guesses) == truth))


def convolution(inputs: Inputs) -> Work:
    from aeon.transformations.collection.convolution_based import MiniRocket

    series = inputs.matrix("series")[:, None]
    rocket = MiniRocket(random_state=0).fit(series)
    return Work(lambda: rocket.transform(series), lambda features: features.shape[1])


def neighbours(inputs: Inputs) -> Work:
    from sklearn.neighbors import KNeighborsClassifier

    model = KNeighborsClassifier(algorithm="brute").fit(*inputs.labelled("train"))
    queries, truth = inputs.labelled("test")
    return Work(lambda: model.predict(queries), accuracy(truth))


def cepstra(inputs: Inputs) -> Work:
    """Takes Recognitron's window and spectral tilt, which cost librosa nothing more."""
    import librosa

    clips = inputs.rows("clips")
    rate, bands, count, low = inputs.integers("settings").tolist()
    width, hop = rate // 40, rate // 100
    size = 1 << (width - 1).bit_length()
    window = np.sin(np.pi * (np.arange(width) + 0.5) / width) ** 2
    filters = librosa.filters.mel(sr=rate, n_fft=size, n_mels=bands, fmin=low, htk=True)
    filters *= 1 + (librosa.fft_frequencies(sr=rate, n_fft=size) / 100) ** 2

    def analyse(clip: np.ndarray) -> np.ndarray:
        spectra = librosa.stft(clip, n_fft=size, hop_length=hop, win_length=width, window=window)
        powers = filters @ np.abs(spectra[:, : math.ceil(len(clip) / hop)]) ** 2
        return librosa.feature.mfcc(S=np.log(powers / powers.max() + 1e-6), n_mfcc=count).T

    return Work(lambda: [analyse(clip) for clip in clips], np.vstack)


def product(inputs: Inputs) -> Work:
    left, right = inputs.matrix("left"), inputs.matrix("right")
    result = left @ right
    return Work(lambda: np.matmul(left, right, out=result), np.asarray)


def net(inputs: Inputs) -> Work:
    from sklearn.neural_network import MLPClassifier
    from sklearn.pipeline import Pipeline, make_pipeline
    from sklearn.preprocessing import StandardScaler

    train, test = inputs.labelled("train"), inputs.labelled("test")
    units, all_passes = inputs.integers("settings").tolist()

    def fit(passes: int) -> Pipeline:
        perceptron = MLPClassifier(
            (units,),
            batch_size=192,
            learning_rate_init=3e-3,
            max_iter=passes,
            n_iter_no_change=passes,
            random_state=0,
        )
        return make_pipeline(StandardScaler(), perceptron).fit(*train)

    return Work(lambda: fit(all_passes), lambda model: model.score(*test), lambda: fit(1))


def series(inputs: Inputs) -> Work:
    from aeon.classification.convolution_based import RocketClassifier

    count = inputs.integers("settings")[0]
    sets = [(inputs.labelled(f"train{k}"), inputs.labelled(f"test{k}")) for k in range(count)]

    def score(train: tuple[np.ndarray, np.ndarray], test: tuple[np.ndarray, np.ndarray]) -> float:
        model = RocketClassifier(rocket_transform="minirocket", random_state=0)
        model.fit(train[0][:, None], train[1])
        return accuracy(test[1])(model.predict(test[0][:, None]))

    smallest = min(sets, key=lambda pair: pair[0][0].size + pair[1][0].size)
    return Work(lambda: [score(*pair) for pair in sets], np.mean, lambda: score(*smallest))


def words(inputs: Inputs) -> Work:
    import word_hmms

    rate = int(inputs.integers("settings")[0])
    models = word_hmms.train(inputs.rows("train"), inputs.integers("train-labels"), rate)
    clips = inputs.rows("test")
    return Work(
        lambda: [word_hmms.recognize(models, clip, rate) for clip in clips],
        accuracy(inputs.integers("test-labels")),
    )


def cold_start(inputs: Inputs) -> Work:
    import word_hmms

    rate = int(inputs.integers("settings")[0])
    models = word_hmms.train(inputs.rows("train"), inputs.integers("train-labels"), rate)
    file = inputs.folder / "hmms.pickle"
    file.write_bytes(pickle.dumps(models))
    command = [sys.executable, word_hmms.__file__, str(file), inputs.text("clip")]
    truth = inputs.integers("test-labels")[0]
    return Work(lambda: subprocess.check_output(command), lambda word: int(word) == truth)


def vectors(inputs: Inputs) -> Work:
    from sklearn.svm import SVC

    (rows, labels), (queries, truth) = inputs.labelled("train"), inputs.labelled("test")
    gamma = 3 / (rows.std(axis=0).mean() ** 2 * rows.shape[1])

    def label(count: int | None) -> np.ndarray:
        return SVC(C=10, gamma=gamma).fit(rows[:count], labels[:count]).predict(queries[:count])

    return Work(lambda: label(None), accuracy(truth), lambda: label(500))


def pixels(inputs: Inputs) -> Work:
    from sklearn.ensemble import RandomForestClassifier

    def pictures(name: str) -> list[np.ndarray]:
        sized = zip(inputs.rows(name), inputs.integers(f"{name}-widths"), strict=True)
        return [values.reshape(-1, width, 3) for values, width in sized]

    def patches(picture: np.ndarray) -> np.ndarray:
        framed = np.pad(picture, [(1, 1), (1, 1), (0, 0)], "edge")
        return np.lib.stride_tricks.sliding_window_view(framed, (3, 3, 3)).reshape(-1, 27)

    colours = np.concatenate(inputs.rows("train-masks"))
    # Training is not timed, so it may use every core.
    forest = RandomForestClassifier(
        max_samples=min(60_000, len(colours)), min_samples_leaf=5, n_jobs=-1, random_state=0
    )
    forest.fit(np.vstack([patches(picture) for picture in pictures("train")]), colours)
    forest.set_params(n_jobs=1)
    test = pictures("test")
    return Work(
        lambda: np.concatenate([forest.predict(patches(picture)) for picture in test]),
        accuracy(np.concatenate(inputs.rows("test-masks"))),
    )


def viterbi(inputs: Inputs) -> Work:
    from nltk import PCFG, ViterbiParser

    parser = ViterbiParser(PCFG.fromstring(inputs.text("grammar")), max_time=None)
    sentence = list(inputs.text("sentence"))
    return Work(
        lambda: next(parser.parse(sentence)),
        lambda tree: math.log(tree.prob()),
        lambda: list(parser.parse(sentence[:10])),
    )


def earley(inputs: Inputs) -> Work:
    from lark import Lark
    from nltk import PCFG

    grammar = PCFG.fromstring(inputs.text("grammar"))
    choices: dict[str, list[str]] = {}
    for rule in grammar.productions():
        right = [f'"{s}"' if isinstance(s, str) else str(s).lower() for s in rule.rhs()]
        choices.setdefault(str(rule.lhs()).lower(), []).append(" ".join(right))
    parser = Lark(
        "\n".join(f"{left}: {' | '.join(rights)}" for left, rights in choices.items()),
        start=str(grammar.start()).lower(),
        lexer="basic",
        keep_all_tokens=True,
    )
    sentence = inputs.text("sentence")
    return Work(
        lambda: parser.parse(sentence),
        lambda tree: [ord(leaf) for leaf in tree.scan_values(lambda _: True)],
    )


PEERS = {
    peer.__name__: peer
    for peer in (
        convolution,
        neighbours,
        cepstra,
        product,
        net,
        series,
        words,
        cold_start,
        vectors,
        pixels,
        viterbi,
        earley,
    )
}


def main(peer: str, folder: str, seconds: str) -> None:
    warnings.simplefilter("ignore")
    logging.disable(logging.WARNING)
    work = PEERS[peer](Inputs(Path(folder)))
    budget = float(seconds)
    if budget:
        (work.warm_up or work.call)()
    times: list[float] = []
    while not times or (work.warm_up is None and sum(times) < budget):
        start = time.perf_counter()
        result = work.call()
        times.append(time.perf_counter() - start)
    figures = np.append(statistics.median(times), work.answer(result))
    figures.astype(">f8").tofile(Path(folder) / "result")


if __name__ == "__main__":
    main(*sys.argv[1:])
