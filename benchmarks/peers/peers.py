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

Labelled = tuple[np.ndarray, np.ndarray]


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

    def labelled(self, name: str) -> Labelled:
        return self.matrix(name), self.integers(f"{name}-labels")

    def sets(self) -> list[tuple[Labelled, Labelled]]:
        count = self.integers("settings")[0]
        return [(self.labelled(f"train{k}"), self.labelled(f"test{k}")) for k in range(count)]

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


def on_each(sets: list[tuple[Labelled, Labelled]], estimator: Callable[[], Any]) -> Work:
    """Trains and tests on every set, after a warm-up on the smallest."""

    def score(train: Labelled, test: Labelled) -> float:
        return accuracy(test[1])(estimator().fit(*train).predict(test[0]))

    smallest = min(sets, key=lambda pair: pair[0][0].size + pair[1][0].size)
    return Work(lambda: [score(*pair) for pair in sets], np.mean, lambda: score(*smallest))


def rocket() -> Any:  # noqa: ANN401 - aeon is imported only by the rows that need it.
    from aeon.classification.convolution_based import RocketClassifier

    return RocketClassifier(rocket_transform="minirocket", random_state=0)


def series(inputs: Inputs) -> Work:
    return on_each(inputs.sets(), rocket)


def images(inputs: Inputs) -> Work:
    from sklearn.svm import SVC

    return on_each(inputs.sets(), lambda: SVC(C=10))


def tables(inputs: Inputs) -> Work:
    """Words become columns of 0 and 1 before the clock starts."""
    import pandas as pd
    from sklearn.ensemble import HistGradientBoostingClassifier

    def halves(folder: Path) -> tuple[Labelled, Labelled]:
        train, test = (pd.read_csv(folder / f"{h}.csv", na_values="?") for h in ("train", "test"))
        both, cut = pd.concat([train, test]), len(train)
        cells = pd.get_dummies(both.iloc[:, :-1], dtype=float).dropna(axis=1, how="all").to_numpy()
        labels = both.iloc[:, -1].to_numpy(str)
        return (cells[:cut], labels[:cut]), (cells[cut:], labels[cut:])

    sets = [halves(Path(inputs.text(f"folder{k}"))) for k in range(inputs.integers("settings")[0])]
    return on_each(sets, lambda: HistGradientBoostingClassifier(random_state=0))


def texts(inputs: Inputs) -> Work:
    from sklearn.feature_extraction.text import TfidfVectorizer
    from sklearn.pipeline import make_pipeline
    from sklearn.svm import LinearSVC

    def half(name: str) -> Labelled:
        strings = ["".join(map(chr, row.astype(int))) for row in inputs.rows(name)]
        return np.array(strings, object), inputs.integers(f"{name}-labels")

    return on_each(
        [(half("train"), half("test"))],
        lambda: make_pipeline(TfidfVectorizer(analyzer="char", ngram_range=(1, 3)), LinearSVC()),
    )


def activities(inputs: Inputs) -> Work:
    import pandas as pd
    import window_forest

    train, test = (
        [pd.read_csv(file, keep_default_na=False) for file in sorted(inputs.folder.glob(f"{h}/*"))]
        for h in ("train", "test")
    )
    return Work(
        lambda: window_forest.accuracy(train, test),
        float,
        lambda: window_forest.accuracy(train[:1], test[:1]),
    )


def read_csv(inputs: Inputs) -> Work:
    import pandas as pd

    return Work(
        lambda: pd.read_csv(inputs.folder / "table.csv"),
        lambda table: table.iloc[:, :-1].to_numpy().sum(),
    )


def read_wav(inputs: Inputs) -> Work:
    from scipy.io import wavfile

    return Work(
        lambda: wavfile.read(inputs.folder / "sound.wav")[1],
        lambda samples: samples.sum(dtype=float) * 2**-15,
    )


def read_floats(inputs: Inputs) -> Work:
    from scipy.io import wavfile

    return Work(
        lambda: wavfile.read(inputs.folder / "sound.wav")[1] * np.float32(2**-15),
        lambda samples: samples.sum(dtype=float),
    )


def words(inputs: Inputs) -> Work:
    import word_hmms

    rate = int(inputs.integers("settings")[0])
    models = word_hmms.train(inputs.rows("train"), inputs.integers("train-labels"), rate)
    clips = inputs.rows("test")
    return Work(
        lambda: [word_hmms.recognize(models, clip, rate) for clip in clips],
        accuracy(inputs.integers("test-labels")),
    )


def new_process(inputs: Inputs, program: str, model: object) -> Work:
    file = inputs.folder / "model.pickle"
    file.write_bytes(pickle.dumps(model))
    script = Path(__file__).with_name(program)
    command = [sys.executable, script, file, *inputs.text("files").splitlines()]
    return Work(
        lambda: [int(label) for label in subprocess.check_output(command).split()],
        accuracy(inputs.integers("truth")),
    )


def cold_words(inputs: Inputs) -> Work:
    import word_hmms

    rate = int(inputs.integers("settings")[0])
    models = word_hmms.train(inputs.rows("train"), inputs.integers("train-labels"), rate)
    return new_process(inputs, "word_hmms.py", models)


def cold_series(inputs: Inputs) -> Work:
    return new_process(inputs, "label_series.py", rocket().fit(*inputs.labelled("train")))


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
        images,
        tables,
        texts,
        activities,
        read_csv,
        read_wav,
        read_floats,
        cold_words,
        cold_series,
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
