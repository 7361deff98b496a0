"""The yardstick: what an engineer would write with scikit-learn. Three plots and the usual table, as one HTML file."""

import base64
import io
import sys
from pathlib import Path

import pandas as pd
from matplotlib.figure import Figure
from sklearn.metrics import ConfusionMatrixDisplay, auc, classification_report, precision_recall_curve, roc_curve


def plots(truth: pd.Series, judged: pd.Series, scores: pd.DataFrame) -> bytes:
    figure = Figure(figsize=(15, 4.8), layout="constrained")
    left, middle, right = figure.subplots(ncols=3)
    ConfusionMatrixDisplay.from_predictions(truth, judged, ax=left, colorbar=False, values_format="d")
    for label, score in scores.items():
        is_member = truth.to_numpy() == label
        alarms, caught, _ = roc_curve(is_member, score.to_numpy())
        middle.plot(alarms, caught, label=f"{label}: AUC {auc(alarms, caught):.4f}")
        precision, recall, _ = precision_recall_curve(is_member, score.to_numpy(), drop_intermediate=True)
        right.plot(recall, precision)
    middle.legend(loc="lower right")
    png = io.BytesIO()
    figure.savefig(png, format="png", dpi=80)
    return png.getvalue()


def write_page(result: Path, folder: Path) -> None:
    scores = pd.read_csv(result, usecols=lambda heading: heading.startswith("y"))
    truth = scores.pop("y:label")
    is_single = len(scores.columns) == 1
    scores.columns = [1] if is_single else range(len(scores.columns))
    judged = scores[1].ge(0.5).astype(int) if is_single else pd.Series(scores.to_numpy().argmax(axis=1))
    image = base64.b64encode(plots(truth, judged, scores)).decode()
    table = classification_report(truth.to_numpy(), judged.to_numpy(), digits=4)
    folder.mkdir(parents=True, exist_ok=True)
    page = f'<pre>{table}</pre><img src="data:image/png;base64,{image}">'
    (folder / "report.html").write_text(page, encoding="utf-8")


if __name__ == "__main__":
    write_page(*map(Path, sys.argv[1:]))
