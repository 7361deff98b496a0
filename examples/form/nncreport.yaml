# nncreport report fixtures/washers/v1 --config examples/form/nncreport.yaml --format xlsx --out out
language: ja
form: inspection-record.xlsx
document: {number: QA-26-014, revision: B, company: 見本工業株式会社, department: 品質保証部}
classes: {0: 良品, 1: 不良品}
negative: 不良品
must_catch: negative
criteria:
  - {name: 不良品の流出防止, metric: miss_rate, max: 5%}
  - {name: 良品の歩留まり, metric: false_alarm_rate, max: 3%}
  - {metric: accuracy, min: 95%}
waivers:
  - criterion: 不良品の流出防止
    reason: 再学習が終わるまで、目視検査と併用して試験運用するため。
    conditions: [良品と判定された品も全数を目視で検査する。, 見逃しを毎週集計して報告する。]
    until: 2027-03-31
comment: 見逃した不良品の画像を学習データに加え、再評価する予定です。
