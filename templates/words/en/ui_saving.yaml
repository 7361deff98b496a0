errors:
  config_changed: The settings were changed elsewhere just now, so nothing was saved. Save again.
  config_not_editable: The settings file is written in a way that the app cannot change without harming the rest of it, so nothing was saved. Make this change in Notepad.
