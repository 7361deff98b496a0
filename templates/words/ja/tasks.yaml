task_names:
  anomaly: 異常検知
  regression: 回帰
  segmentation: セグメンテーション

errors:
  task_needed: "このジョブは{kind}とみられます。その場合は設定ファイルに `task: {task}` の行を追加するか、`nncreport init` で設定ファイルを作成してください。"
  preset_of_other_task: "プリセット {name} は {own} 用で、{task} には使えません。--preset と --task のどちらかを外してください。"
  files_not_labels: "列 {column} はラベルではなくファイルです。マスク画像の場合は `task: segmentation` を指定してください。なお物体検出は、NNCの結果に検出枠が残らないため判定できません。"
