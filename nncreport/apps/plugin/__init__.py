"""An entry in the Plugin menu of NNC for Windows."""
