# The report's phrase, then the company's own.
過検出: 過検知
しきい値: 閾値
モデル評価報告書: 検査モデル評価成績書
false alarm: false reject
MODEL EVALUATION REPORT: INSPECTION MODEL TEST REPORT
