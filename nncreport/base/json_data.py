"""Plain data, as JSON holds it."""

from typing import Any

Json = dict[str, Any]
