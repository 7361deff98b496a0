plugin:
  menu:
    name: モデル評価報告書 (Acceptance report)
    about: このジョブを合格基準で判定し、報告書を開きます。
    config: 合格基準の設定ファイル。空欄なら最も近い nncreport.yaml
    baseline: リリース済みモデルのジョブフォルダー。省略可
    lang: 報告書の言語。auto は設定ファイルの言語、指定がなければ日本語
    output: 作成後に開くHTMLまたはPDF
    done: 報告書を作成しました（completed successfully）。
    bad_arguments: "エラー: ダイアログの入力内容を読み取れませんでした（{cause}）。修正してから、もう一度実行してください。"
    bad_output: "エラー: {path} は出力先に指定できません。.html または .pdf で終わる名前を指定してください。"
    not_started: "エラー: {path} を起動できませんでした（{cause}）。nncreport を移動した場合は、`nncreport plugin install` をもう一度実行してください。"
    not_written: "エラー: 報告書を作成できませんでした（終了コード {code}）。原因は上のメッセージを確認してください。"
    partly_written: "エラー: 処理が完了しませんでした（終了コード {code}）。報告書の一部のファイルがないか、以前のままのおそれがあります。原因は上のメッセージを確認してください。"
    file_error: "エラー: ファイルを置き換えられませんでした（{cause}）。報告書を開いている場合は閉じてから、もう一度実行してください。"
    crash: "エラー: プラグインが予期せず停止しました（{cause}）。"
