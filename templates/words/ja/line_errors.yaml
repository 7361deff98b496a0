errors:
  item_not_an_id: "{column} のセルが「{value}」です。この値では個体を特定できず、別々の個体が1件として数えられます。個体ごとのIDを記入してください。Excelでは、列を文字列にしないと桁数の多い番号が短縮されます。"
  item_is_inspector: "`item` と `inspector` の両方に {column} が指定されています。`item` には個体を区別する列を指定してください。"
