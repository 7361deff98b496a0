ui_start:
  lead: Open a project of Neural Network Console (NNC) to see which of its jobs meet your pass criteria.
  path: The project's file (.sdcproj) or folder
  browse: Browse…
  open: Open
  sample: Try the sample
  about_sample: It is a small project for looking around.
  recent: Used before
  none_recent: The projects that you open will be listed here.
  vanished: Not found
  forget: Remove from list
  forget_named: "Remove from list: {name}"
  menu:
    title: Use it from NNC's menu
    about: This adds “Acceptance report” to the Plugin menu of NNC's Evaluation tab. It writes the selected job's report, or opens this app if the job has no criteria yet.
    add: Add to NNC's menu…
    remove: Remove from NNC's menu…
    choose: Choose the folder that holds neural_network_console.exe
    added: The entry was added. Restart NNC to see it. If you move nncreport's folder, add it again.
    removed: The entry was removed. It leaves the menu when NNC is restarted.
    absent: NNC's menu did not have the entry, so nothing was changed.

errors:
  choose_one_project: This folder holds several projects. Choose the project file (.sdcproj) of one of them.
