"""The files that a result's cells name and that decide figures: masks, redrawings and maps."""

from nncreport.nnc.linked.columns import is_output
from nncreport.nnc.linked.files import ROLE, LinkedFiles
from nncreport.nnc.linked.row import LinkedRow

__all__ = ["ROLE", "LinkedFiles", "LinkedRow", "is_output"]
