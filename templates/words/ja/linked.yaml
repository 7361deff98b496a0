progress:
  linked: 画像と表を読み込み中
errors:
  linked_missing: "列 {column} のファイル {path} が見つかりません。すべての行を判定する必要があります。ファイルを元に戻すか、--images でデータセットのフォルダーを指定してください。"
  linked_output_missing: "列 {column} の出力 {path} がジョブの中にありません。サブフォルダーも含めてジョブ全体をコピーするか、コピーの完了を待つか、評価をやり直してください。"
  linked_remote: "列 {column} のファイル {path} はネットワーク上にあり、自動では読みに行きません。--images でデータセットのフォルダーを指定してください。"
  linked_ambiguous: "データセットが2か所に見つかり、内容が異なります（{first} と {second}）。--images で正しいフォルダーを指定してください。"
  linked_is_output: "列 {column} のファイル {path} がモデル自身の出力を指しており、同じファイルどうしの比較になります。--images でデータセットのフォルダーを指定してください。"
  linked_unreadable: "列 {column} のファイル {path} を読み込めません（{cause}）。開いているプログラムを閉じ、アクセス権を確認してください。"
  linked_empty: "列 {column} のファイル {path} が空です。ファイルを元に戻すか、評価をやり直してください。"
  linked_broken: "列 {column} のファイル {path} は、壊れているか、途中で切れているか、PNG、JPEG、BMP、TIFF、CSV以外の形式です。ファイルを元に戻すか、評価をやり直してください。"
  linked_too_large: "列 {column} のファイル {path} が大きすぎます。上限は、画像が{pixels}画素かつ{size} MB、表が{table} MBです。より小さいデータで評価してください。"
  linked_pages: "列 {column} の画像 {path} には複数のページがあります。評価に使ったページだけを保存し直してください。"
  linked_transparent: "列 {column} の画像 {path} は全体が同じ色で、透明度だけで描かれています。透明度を使わず、黒地に白で保存し直してください。"
  linked_not_finite: "列 {column} のファイル {path} に nan または無限大があります。モデルの出力であれば発散しているため、学習率を下げるなどして学習をやり直してください。それ以外の場合は、データセットを修正してください。"
  linked_not_whole: "列 {column} のファイル {path} は、マスクとして0～65,535の整数だけを含む必要があります。列とファイルが正しいか確認してください。"
  linked_not_a_number: "列 {column} の表 {path} の{row}行目にある「{value}」は数値ではありません。表にはヘッダーを付けず、数値だけを入れます。ファイルを元に戻すか、評価をやり直してください。"
  linked_ragged: "列 {column} の表 {path} は、先頭の行が{expected}列ですが、{row}行目は{found}列です。ファイルを元に戻すか、評価をやり直してください。"
  linked_unlike_first: "列 {column} の表 {path} は {size} ですが、最初のデータの表は {expected} です（幅 x 高さ）。どちらかが途中で切れたか、編集されています。評価をやり直してください。"
  linked_sizes: "列 {column} のファイル {path} は {size} ですが、{other} は {other_size} のため（幅 x 高さ）、比較できません。評価に使ったデータセットを、ネットワークの出力と同じサイズで用意してください。"
  linked_changed: この行が指すファイルが、読み込み中に変わりました。評価やコピーが終わってから再実行してください。
