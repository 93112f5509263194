"""Prints a peer's median milliseconds on votes that are already in memory: peers.py METHOD VOTES RUNS."""
import statistics
import sys
import timeit
import warnings

import pandas as pd
from cleanlab.multiannotator import get_label_quality_multiannotator
from crowdkit.aggregation import MACE, DawidSkene

warnings.simplefilter("ignore")
method, path, runs = sys.argv[1:]
votes = pd.read_csv(path, dtype=str, keep_default_na=False)
votes = votes.rename(columns={"item": "task", "annotator": "worker"}).drop_duplicates(["task", "worker"])

if method == "crowdlab":
    votes["label"] = votes["label"].astype("category").cat.codes
    wide = votes.pivot(index="task", columns="worker", values="label")
    # CROWDLAB also wants a classifier's probabilities. Smoothed vote shares stand in, at no cost to it.
    counts = pd.crosstab(votes["task"], votes["label"]).to_numpy() + 0.5
    shares = counts / counts.sum(axis=1, keepdims=True)

work = {
    "mace": lambda: MACE().fit_predict(votes),
    "dawid-skene": lambda: DawidSkene().fit_predict(votes),
    "crowdlab": lambda: get_label_quality_multiannotator(wide, shares, verbose=False),
}[method]
print(1000 * statistics.median(timeit.repeat(work, number=1, repeat=int(runs))))
