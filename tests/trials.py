"""Random scores and criteria, for the tests against brute force."""

from oracle import LOWER_IS_BETTER, Model

LOTS = ["A", "a", r"D:\east\images\NG", r"D:\west\images\NG"]
METRICS = ["recall", "precision", "f_measure", "accuracy", "roc_auc", *sorted(LOWER_IS_BETTER)]


def random_scores(chance, truth, classes, style):
    def row(true):
        liked = true if chance.random() < 0.8 else chance.randrange(classes)
        weights = [chance.randint(0, 3) + 4 * (each == liked) for each in range(classes)]
        shift = chance.choice([0, 0.1, -7.3])
        return {
            "one probability": [str(round(10 * weights[-1] / sum(weights)) / 10)],
            "one logit": [str((weights[-1] - weights[0]) / 2)],
            "one large logit": [str((weights[-1] - weights[0]) * 10 + 120)],
            "probabilities": [str(weight / 10) for weight in weights],
            "tiny probabilities": ["1.0", f"1e-{40 + weights[0] - weights[-1]}"],
            "logits": [str(round(weight / 2 + shift, 1)) for weight in weights],
            "large logits": [str(round((weights[0] - weights[-1]) * 10 - 900 + shift, 1)), str(shift)],
        }[style]

    return Model([row(true) for true in truth], "logit" in style)


def random_criterion(chance):
    metric = chance.choice(METRICS)
    criterion = {"metric": metric, **chance.choice([{}, {}, {"per": "#lot"}, {"where": {"#lot": chance.choice(LOTS)}}])}
    if metric not in {"accuracy", *LOWER_IS_BETTER}:
        criterion["of"] = chance.choice(["negative", "negative", "positive", "each", "average"])
    if metric in {"misses", "false_alarms"}:
        return criterion | {"max": chance.randint(0, 4)}
    if chance.random() < 0.35:
        return criterion | {"max_drop": chance.choice(["0%", "10%", "25%"])}
    share = chance.choice([25, 50, 60, 75, 100])
    can_be_proven = metric not in {"f_measure", "roc_auc"} and criterion.get("of") != "average"
    proof = {"confidence": "75%"} if can_be_proven and chance.random() < 0.3 else {}
    return criterion | proof | ({"max": f"{100 - share}%"} if metric in LOWER_IS_BETTER else {"min": f"{share}%"})
