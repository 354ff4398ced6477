"""`label_series.py MODEL FILE` prints what a pickled classifier makes of each row of a UCR file."""

import pickle
import sys
from pathlib import Path

import numpy as np


def main(model: str, file: str) -> None:
    series = np.loadtxt(file, dtype=np.float32)[:, 1:]
    print(*pickle.loads(Path(model).read_bytes()).predict(series), sep="\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
