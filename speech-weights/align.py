"""Aligns transcribed English speech, for TrainSpeechNet. Needs `pip install pocketsphinx`.

Usage: python align.py FOLDER

FOLDER holds SPEAKER-NAME.wav files (16 kHz, 16 bits, mono), at any depth, each with its words in a
.txt beside it. It gains alignments.tsv. A recording that cannot be aligned, as when a word is not
in the dictionary, is left out.
"""

import sys
import wave
from pathlib import Path

from pocketsphinx import Decoder


def decode(decoder: Decoder, samples: bytes) -> None:
    decoder.start_utt()
    decoder.process_raw(samples, full_utt=True)
    decoder.end_utt()


def align(decoder: Decoder, recording: Path) -> list[str]:
    """Returns each word or pause, with its phones and the 10 ms frames where their states end."""
    with wave.open(str(recording)) as file:
        samples = file.readframes(file.getnframes())
    decoder.set_align_text(
        recording.with_suffix(".txt").read_text(encoding="utf-8").lower().strip()
    )
    decode(decoder, samples)
    decoder.set_alignment()
    decode(decoder, samples)
    words = []
    for word in decoder.get_alignment():
        phones = [
            ":".join([phone.name, *(str(state.start + state.duration) for state in phone)])
            for phone in word
        ]
        words.append(" ".join([word.name, *phones]))
    return words


def main(folder: Path) -> None:
    decoder = Decoder(lm=None, bestpath=False, loglevel="FATAL")
    with (folder / "alignments.tsv").open("x", encoding="utf-8") as out:
        for recording in sorted(folder.rglob("*.wav")):
            try:
                words = align(decoder, recording)
            except RuntimeError as problem:
                print(f"{recording} is left out: {problem}", file=sys.stderr)
                continue
            print(
                recording.relative_to(folder).with_suffix("").as_posix(), *words, sep="\t", file=out
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]))
