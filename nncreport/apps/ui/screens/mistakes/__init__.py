"""Looking through the misjudged items, and correcting their labels."""

from nncreport.apps.ui.screens.mistakes.routes import blueprint

__all__ = ["blueprint"]
