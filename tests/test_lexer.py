"""Tokens, and their positions, which are worked out only on demand."""

from random import Random

import pytest

from ckconstraints.readers.cpp.lexer import Joined, tokenize

WORDS = [
    "a",
    "aa",
    "S",
    "1",
    "11",
    "1'000",
    "0x1f",
    "<",
    ">",
    ",",
    "::",
    "...",
    "<<",
    "(",
    '"a, b"',
    "' '",
    "é",
]
GAPS = [" ", "   ", "\t", "\n", " \n\n ", "\xa0"]


def written(random, start):
    """Words, a text that holds them, and where each is."""
    words, text, places = random.choices(WORDS, k=random.choice([0, 1, 30, 300])), "", []
    gaps = GAPS if random.random() < 0.5 else GAPS[:3]
    for word in words:
        text += "" if word in ",(" and random.random() < 0.5 else random.choice(gaps)
        places.append(start + len(text))
        text += word
    return words, text + random.choice(gaps), places


@pytest.mark.parametrize("seed", range(30))
def test_each_token_is_found_where_it_was_written(seed):
    words, text, places = written(Random(seed), 100)
    found, offsets = tokenize(text, 100)
    assert found == words
    assert [offsets[index] for index in range(len(offsets))] == list(offsets) == places


def test_joined_texts_keep_their_own_positions():
    parts = [written(Random(seed), 10_000 * seed) for seed in range(8)]
    joined = Joined([tokenize(text, 10_000 * seed)[1] for seed, (_, text, _) in enumerate(parts)])
    places = [each for _, _, some in parts for each in some]
    assert [joined[index] for index in range(len(joined))] == list(joined) == places
    assert joined[-1] == places[-1]
    with pytest.raises(IndexError):
        joined[len(places)]
