"""Each figure explained with this job's own numbers."""

from nncreport.render.blocks import Terms
from nncreport.tasks.classification.metrics import METRICS
from nncreport.tasks.classification.pages.cells import ClassParts


def glossary(view: ClassParts) -> Terms:
    words, scheme, counts = view.words, view.scheme, view.counts
    group = scheme.pair[0] if scheme.pair else scheme.classes[counts.weakest()[0]]
    names = [
        "accuracy",
        "recall",
        "precision",
        "f_measure",
        *(["miss_rate", "false_alarm_rate"] if scheme.catch else []),
        "mcc",
    ]
    names += ["roc_auc", "average_precision"] if counts.rankings else []
    entries = []
    for name in names:
        metric = METRICS[name]
        found = counts.figure(name, None if metric.subject == "all" else group)
        values = {"name": group.name, "other": scheme.rest(group).name, "count": found.count, "total": found.total}
        example = (
            ""
            if found.value is None
            else words(f"metrics.{name}.example", value=view.phrases.value(metric, found.value), **values)
        )
        entries.append((words(f"metrics.{name}.term"), words.sentences(words(f"metrics.{name}.meaning"), example)))
    if scheme.positive and scheme.negative:
        entries.append(
            (
                words("glossary.sides"),
                words("glossary.sides_text", positive=scheme.positive.name, negative=scheme.negative.name),
            )
        )
    entries.append(
        (words("glossary.range"), words("glossary.range_text", range=view.phrases.range(counts.figure("accuracy"))))
    )
    if any(check.confidence for check in view.assessment.plan.checks):
        entries.append((words("glossary.confidence"), words("glossary.confidence_text")))
    return Terms([(words("glossary.lead", term=term), text) for term, text in entries])
