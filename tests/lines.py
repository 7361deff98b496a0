"""A line with parts, a grey zone, inspectors and corrections, all at once."""

from support import FIXTURES, SIDES, write_text

WASHER_VIEWS = FIXTURES / "washer-views"
ZONE = SIDES | {"threshold": {"of": "negative", "at_least": 0.8}, "review": {"at_least": 0.2}}
FIELD = {"share": "1%", "costs": {"miss": 50000, "false_alarm": 300, "review": 50}}


def line_config(folder):
    rows = "item,action,class,reason\nP000,exclude,,Out of focus\nP001,relabel,Defective,A crack under the microscope\n"
    return ZONE | {
        "item": "#part",
        "inspector": "#inspector",
        "corrections": write_text(folder / "corrections.csv", rows),
        "slices": ["#lot"],
        "field": FIELD,
        "criteria": [
            {"metric": "escapes", "max": 1},
            {"metric": "review_rate", "max": "15%", "per": "#lot"},
            {"metric": "recall", "of": "negative", "max_drop": 0, "against": "inspector"},
        ],
    }
