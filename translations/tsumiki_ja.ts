<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Api</name>
    <message>
        <source>Toward the right.</source>
        <translation>右向き。</translation>
    </message>
    <message>
        <source>Upward.</source>
        <translation>上向き。</translation>
    </message>
    <message>
        <source>Toward the default camera.</source>
        <translation>既定のカメラのほう。</translation>
    </message>
    <message>
        <source>The cosine of half the turn.</source>
        <translation>回転角の半分の余弦。</translation>
    </message>
    <message>
        <source>Where it starts.</source>
        <translation>始点。</translation>
    </message>
    <message>
        <source>Which way it goes.</source>
        <translation>進む向き。</translation>
    </message>
    <message>
        <source>Along x.</source>
        <translation>x 方向の長さ。</translation>
    </message>
    <message>
        <source>Along z.</source>
        <translation>z 方向の長さ。</translation>
    </message>
    <message>
        <source>Up from the ground.</source>
        <translation>地面からの高さ。</translation>
    </message>
    <message>
        <source>From &quot;e1&quot; in each round.</source>
        <translation>ラウンドごとに &quot;e1&quot; から。</translation>
    </message>
    <message>
        <source>The name of its kind.</source>
        <translation>種類の名前。</translation>
    </message>
    <message>
        <source>False once it is removed.</source>
        <translation>削除されると false。</translation>
    </message>
    <message>
        <source>Whether a walker stands on something.</source>
        <translation>歩くものが何かの上に立っているか。</translation>
    </message>
    <message>
        <source>The seat that plays it, or null.</source>
        <translation>操作する席。なければ null。</translation>
    </message>
    <message>
        <source>Its move along x in a tick.</source>
        <translation>1 ティックに x 方向へ動く量。</translation>
    </message>
    <message>
        <source>Its move along y in a tick.</source>
        <translation>1 ティックに y 方向へ動く量。</translation>
    </message>
    <message>
        <source>Its move along z in a tick.</source>
        <translation>1 ティックに z 方向へ動く量。</translation>
    </message>
    <message>
        <source>Half of its width.</source>
        <translation>幅の半分。</translation>
    </message>
    <message>
        <source>Degrees: 0 toward +z, 90 toward +x.</source>
        <translation>度。0 が +z、90 が +x の向き。</translation>
    </message>
    <message>
        <source>The clip to play, or null for idle and walk.</source>
        <translation>再生するクリップ。null なら idle と walk。</translation>
    </message>
    <message>
        <source>Your own JSON data.</source>
        <translation>自由に使える JSON データ。</translation>
    </message>
    <message>
        <source>Adds impulse ÷ mass to its velocity, pushing at a place if one is given.</source>
        <translation>速度に 力積 ÷ 質量 を足します。位置を渡すとそこを押します。</translation>
    </message>
    <message>
        <source>Degrees a tick about each axis.</source>
        <translation>各軸まわりの回転 (度/ティック)。</translation>
    </message>
    <message>
        <source>How it is turned.</source>
        <translation>姿勢。</translation>
    </message>
    <message>
        <source>Whether it has stopped.</source>
        <translation>止まっているか。</translation>
    </message>
    <message>
        <source>Its side that is nearest the sky, &quot;+x&quot; to &quot;-z&quot;.</source>
        <translation>いちばん上を向いている面。&quot;+x&quot; から &quot;-z&quot;。</translation>
    </message>
    <message>
        <source>The entities that it touches, and &quot;ground&quot;.</source>
        <translation>触れているエンティティと &quot;ground&quot;。</translation>
    </message>
    <message>
        <source>-1000 to 1000 across the shorter side of the view.</source>
        <translation>画面の短辺に沿って -1000 から 1000。</translation>
    </message>
    <message>
        <source>As x, and positive upward.</source>
        <translation>x と同じ。上が正。</translation>
    </message>
    <message>
        <source>The change since the last tick.</source>
        <translation>前のティックからの変化。</translation>
    </message>
    <message>
        <source>Notches since the last tick.</source>
        <translation>前のティックから回った目盛り数。</translation>
    </message>
    <message>
        <source>Whether it is held.</source>
        <translation>押されているか。</translation>
    </message>
    <message>
        <source>Whether it went down since the last tick.</source>
        <translation>前のティックから押されたか。</translation>
    </message>
    <message>
        <source>Whether it came up since the last tick.</source>
        <translation>前のティックから離されたか。</translation>
    </message>
    <message>
        <source>The ray under the pointer, or through the crosshair.</source>
        <translation>ポインターまたは照準を通るレイ。</translation>
    </message>
    <message>
        <source>Where the ray meets y = 0, or null.</source>
        <translation>レイが y = 0 と交わる位置。なければ null。</translation>
    </message>
    <message>
        <source>The mouse, or a finger.</source>
        <translation>マウスまたは指。</translation>
    </message>
    <message>
        <source>Where the ray met it.</source>
        <translation>レイが当たった位置。</translation>
    </message>
    <message>
        <source>How far along the ray that is.</source>
        <translation>レイに沿った距離。</translation>
    </message>
    <message>
        <source>The side that was met.</source>
        <translation>当たった面。</translation>
    </message>
    <message>
        <source>The centre of the cell.</source>
        <translation>マスの中心。</translation>
    </message>
    <message>
        <source>The place on that side, from its centre.</source>
        <translation>その面の中心から測った位置。</translation>
    </message>
    <message>
        <source>What was met.</source>
        <translation>当たったもの。</translation>
    </message>
    <message>
        <source>The height of a column, in blocks.</source>
        <translation>柱の高さ (ブロック数)。</translation>
    </message>
    <message>
        <source>The colour of its top.</source>
        <translation>上面の色。</translation>
    </message>
    <message>
        <source>Changes a column. False off the map, or into a walker.</source>
        <translation>柱の高さを変えます。マップの外や歩くものと重なる場合は false。</translation>
    </message>
    <message>
        <source>Your own JSON data. It lasts the match.</source>
        <translation>自由に使える JSON データ。試合の間残ります。</translation>
    </message>
    <message>
        <source>Counts from 0 in each round, 30 times a second.</source>
        <translation>ラウンドごとに 0 から、毎秒 30 回進みます。</translation>
    </message>
    <message>
        <source>Counts from 1.</source>
        <translation>1 から数えます。</translation>
    </message>
    <message>
        <source>The rounds that each seat has won.</source>
        <translation>各席が勝ったラウンド数。</translation>
    </message>
    <message>
        <source>JSON that is kept between matches, such as a best score.</source>
        <translation>最高得点など、試合をまたいで残る JSON。</translation>
    </message>
    <message>
        <source>The seat that has the pointer, where two people share it.</source>
        <translation>2 人で使うとき、ポインターを持つ席。</translation>
    </message>
    <message>
        <source>Set it to steer the camera, or to null to give it back.</source>
        <translation>設定するとカメラを動かせます。null で元に戻します。</translation>
    </message>
    <message>
        <source>The seats of this game.</source>
        <translation>このゲームの席。</translation>
    </message>
    <message>
        <source>The values chosen on the start screen.</source>
        <translation>スタート画面で選ばれた値。</translation>
    </message>
    <message>
        <source>Which of meta.opponents the CPU is, from 0.</source>
        <translation>CPU が meta.opponents の何番目か (0 から)。</translation>
    </message>
    <message>
        <source>The size of the field.</source>
        <translation>フィールドの大きさ。</translation>
    </message>
    <message>
        <source>The terrain.</source>
        <translation>地形。</translation>
    </message>
    <message>
        <source>The keys and pointer of a seat.</source>
        <translation>席のキーとポインター。</translation>
    </message>
    <message>
        <source>Makes an entity. Null at the max of its kind.</source>
        <translation>エンティティを作ります。種類の上限に達していると null。</translation>
    </message>
    <message>
        <source>Removes an entity. Safe twice.</source>
        <translation>エンティティを削除します。2 回呼んでも安全です。</translation>
    </message>
    <message>
        <source>A new list of entities, oldest first.</source>
        <translation>エンティティの新しいリスト (古い順)。</translation>
    </message>
    <message>
        <source>The pairs that met in the last move, earliest first.</source>
        <translation>直前の移動でぶつかった組 (早い順)。</translation>
    </message>
    <message>
        <source>The physics of a rigid body.</source>
        <translation>剛体の物理。</translation>
    </message>
    <message>
        <source>Where a ray meets an entity, a plane, a box or a sphere.</source>
        <translation>レイがエンティティ、平面、箱、球に当たる位置。</translation>
    </message>
    <message>
        <source>Replaces the terrain and every entity.</source>
        <translation>地形とすべてのエンティティを入れ替えます。</translation>
    </message>
    <message>
        <source>An integer from 0 to count - 1.</source>
        <translation>0 から count - 1 までの整数。</translation>
    </message>
    <message>
        <source>Reaches visual.js once, and plays its sound.</source>
        <translation>visual.js に 1 回届き、その音を鳴らします。</translation>
    </message>
    <message>
        <source>Ends the round. Null is a draw.</source>
        <translation>ラウンドを終えます。null は引き分け。</translation>
    </message>
    <message>
        <source>Ends the match. With one seat, null is a game over.</source>
        <translation>試合を終えます。1 人用では null がゲームオーバー。</translation>
    </message>
    <message>
        <source>Every entity, oldest first.</source>
        <translation>すべてのエンティティ (古い順)。</translation>
    </message>
    <message>
        <source>The place and rotation of each rigid body, in blocks.</source>
        <translation>各剛体の位置 (ブロック単位) と回転。</translation>
    </message>
    <message>
        <source>warmup, countdown, play, break or over.</source>
        <translation>warmup、countdown、play、break、over のどれか。</translation>
    </message>
    <message>
        <source>The winner, once the match is over.</source>
        <translation>試合が終わったときの勝者。</translation>
    </message>
    <message>
        <source>Ticks left of the countdown.</source>
        <translation>カウントダウンの残りティック数。</translation>
    </message>
    <message>
        <source>Ticks left of the break between rounds.</source>
        <translation>ラウンド間の休憩の残りティック数。</translation>
    </message>
    <message>
        <source>The display name of each seat, or null.</source>
        <translation>各席の表示名。なければ null。</translation>
    </message>
    <message>
        <source>The effects since the last frame.</source>
        <translation>前のフレームから起きたエフェクト。</translation>
    </message>
    <message>
        <source>Grows by 1 with each match.</source>
        <translation>試合ごとに 1 増えます。</translation>
    </message>
    <message>
        <source>The seat of whoever is looking. Null before a match.</source>
        <translation>見ている人の席。試合前は null。</translation>
    </message>
    <message>
        <source>The chosen option of each slot.</source>
        <translation>各スロットで選ばれた選択肢。</translation>
    </message>
    <message>
        <source>pc or mobile.</source>
        <translation>pc または mobile。</translation>
    </message>
    <message>
        <source>The tick before this one.</source>
        <translation>1 つ前のティック。</translation>
    </message>
    <message>
        <source>How far to blend from prev, 0 to 1.</source>
        <translation>prev からの補間の割合 (0 から 1)。</translation>
    </message>
    <message>
        <source>The three.js library.</source>
        <translation>three.js ライブラリ。</translation>
    </message>
    <message>
        <source>A lit scene. What you add stays.</source>
        <translation>照明付きのシーン。追加したものは残ります。</translation>
    </message>
    <message>
        <source>The camera that is drawn through.</source>
        <translation>描画に使うカメラ。</translation>
    </message>
    <message>
        <source>Of the view, in pixels.</source>
        <translation>画面の大きさ (ピクセル)。</translation>
    </message>
    <message>
        <source>How far away the default camera must be to show the field.</source>
        <translation>フィールド全体を映すのに必要な既定のカメラの距離。</translation>
    </message>
    <message>
        <source>Rule units to blocks.</source>
        <translation>ルール単位をブロックに換算します。</translation>
    </message>
    <message>
        <source>An image in assets, or null.</source>
        <translation>アセット内の画像。なければ null。</translation>
    </message>
    <message>
        <source>A model in assets, or null.</source>
        <translation>アセット内のモデル。なければ null。</translation>
    </message>
    <message>
        <source>A new animated sprite, or null.</source>
        <translation>新しいアニメーションスプライト。なければ null。</translation>
    </message>
    <message>
        <source>A copy with a skeleton of its own.</source>
        <translation>専用のスケルトンを持つ複製。</translation>
    </message>
    <message>
        <source>The seat that is choosing.</source>
        <translation>選んでいる席。</translation>
    </message>
    <message>
        <source>The slot that is open.</source>
        <translation>開いているスロット。</translation>
    </message>
    <message>
        <source>The taps since the last frame. A Raycaster takes ndc.</source>
        <translation>前のフレームからのタップ。ndc は Raycaster に渡せます。</translation>
    </message>
    <message>
        <source>The solid thing that was met, if it was one.</source>
        <translation>固い配置物に当たった場合、そのエンティティ。</translation>
    </message>
    <message>
        <source>The highest solid top that is not above that point, or null over a hole.</source>
        <translation>その点以下でいちばん高い足場の高さ。穴の上では null。</translation>
    </message>
    <message>
        <source>The name of the material that a column is painted with, or null.</source>
        <translation>そのマスに塗られたマテリアルの名前。なければ null。</translation>
    </message>
    <message>
        <source>Where a ray meets the terrain or a solid thing, or null.</source>
        <translation>レイが地形か固い配置物に当たる場所。なければ null。</translation>
    </message>
    <message>
        <source>The id of the map&apos;s thing that it is, or null.</source>
        <translation>対応するマップの配置物の ID。なければ null。</translation>
    </message>
    <message>
        <source>Goes to a map as it was left, as a door does: to the thing with that id, or else to the start.</source>
        <translation>ドアと同じように、離れたときのままのマップへ移動します。行き先はその ID の配置物、なければスタート位置です。</translation>
    </message>
    <message>
        <source>The entity of the thing with that id on this map, or null.</source>
        <translation>このマップでその ID を持つ配置物のエンティティ。なければ null。</translation>
    </message>
    <message>
        <source>Shows a message, after any that are waiting. The face is an image in assets.</source>
        <translation>待っているメッセージのあとに、メッセージを表示します。face は assets の画像です。</translation>
    </message>
    <message>
        <source>Loops a sound in assets. Null stops it.</source>
        <translation>assets のサウンドをループ再生します。null で止まります。</translation>
    </message>
    <message>
        <source>The variables of events.</source>
        <translation>イベントの変数。</translation>
    </message>
    <message>
        <source>The name of the map, or null.</source>
        <translation>マップの名前。なければ null。</translation>
    </message>
    <message>
        <source>The asset that is playing, or null.</source>
        <translation>再生中のアセット。なければ null。</translation>
    </message>
    <message>
        <source>What the message box shows, or null.</source>
        <translation>メッセージウィンドウの内容。なければ null。</translation>
    </message>
    <message>
        <source>The variables of events: whole numbers and texts. One that was never set is 0.</source>
        <translation>イベントの変数（整数か文字列）。一度も代入していないものは 0 です。</translation>
    </message>
    <message>
        <source>The item in each slot that has one.</source>
        <translation>装備のある場所ごとのアイテム。</translation>
    </message>
    <message>
        <source>Shows text on the screen, until its text is null. { en, ja, fr } gives it in several languages.</source>
        <translation>テキストを画面に表示します。null を渡すと消えます。{ en, ja, fr } で複数の言語に対応できます。</translation>
    </message>
    <message>
        <source>Of { en, ja, fr } and the like, the one in the player&apos;s language.</source>
        <translation>{ en, ja, fr } などのうち、プレイヤーの言語のものを返します。</translation>
    </message>
</context>
<context>
    <name>MapRibbon</name>
    <message>
        <source>Cells</source>
        <translation>マス</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Pick</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Brush</source>
        <translation>ブラシ</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選ぶ</translation>
    </message>
    <message>
        <source>Route</source>
        <translation>ルート</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>ならす</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらか</translation>
    </message>
</context>
<context>
    <name>Script</name>
    <message>
        <source>%1 is not an anchor. Use one of: %2.</source>
        <translation>%1 は表示位置の名前ではありません。次のどれかを使ってください: %2</translation>
    </message>
    <message>
        <source>There are more than %1 labels. Reuse their ids.</source>
        <translation>ラベルが %1 個を超えました。同じ id を使い回してください。</translation>
    </message>
    <message>
        <source>No key is called %1. Use a code such as &quot;KeyW&quot;, &quot;Space&quot; or &quot;Mouse0&quot;.</source>
        <translation>%1 というキーはありません。&quot;KeyW&quot;、&quot;Space&quot;、&quot;Mouse0&quot; のようなコードを使ってください。</translation>
    </message>
    <message>
        <source>A kind is a name in quotes, but this one is %1.</source>
        <translation>種類は引用符で囲んだ名前で指定します。渡された値: %1</translation>
    </message>
    <message>
        <source>An entity has no field &quot;%1&quot;. Keep your own values in its data.</source>
        <translation>エンティティに &quot;%1&quot; というフィールドはありません。独自の値は data に入れてください。</translation>
    </message>
    <message>
        <source>g.remove takes an entity, but got %1.</source>
        <translation>g.remove にはエンティティを渡します。渡された値: %1</translation>
    </message>
    <message>
        <source>g.hits found more than %1 pairs. Spread the entities out.</source>
        <translation>g.hits の結果が %1 組を超えました。エンティティの間隔をあけてください。</translation>
    </message>
    <message>
        <source>There is no map called %1.</source>
        <translation>%1 というマップはありません。</translation>
    </message>
    <message>
        <source>%1 must be a number from %2 to %3, but it is %4.</source>
        <translation>%1 は %2 から %3 までの数にしてください。今の値: %4</translation>
    </message>
    <message>
        <source>A role is &quot;player1&quot; or &quot;player2&quot;, but this one is %1.</source>
        <translation>ロールは &quot;player1&quot; か &quot;player2&quot; です。渡された値: %1</translation>
    </message>
    <message>
        <source>%1 must hold only JSON data: %2</source>
        <translation>%1 には JSON にできるデータだけを入れてください: %2</translation>
    </message>
    <message>
        <source>%1 is not available here. A game script has no page, network, files, timers or other modules.</source>
        <translation>%1 はここでは使えません。ゲームのスクリプトには、ページ、ネットワーク、ファイル、タイマー、ほかのモジュールがありません。</translation>
    </message>
    <message>
        <source>The export &quot;%1&quot; must be a function.</source>
        <translation>エクスポート &quot;%1&quot; は関数にしてください。</translation>
    </message>
    <message>
        <source>The model %1 cannot be read: %2</source>
        <translation>モデル %1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>A canvas is from 0 to %1 pixels a side, but this one is %2.</source>
        <translation>キャンバスの一辺は 0 から %1 ピクセルまでです。指定された値: %2</translation>
    </message>
    <message>
        <source>drawImage takes a canvas, or the image of a texture.</source>
        <translation>drawImage にはキャンバスか、テクスチャの image を渡してください。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn here, and is left out.</source>
        <translation>%1 はここでは描けないため、省略します。</translation>
    </message>
    <message>
        <source>%1 is drawn with each geometry once, unmoved.</source>
        <translation>%1 は、各ジオメトリを元の位置に 1 回ずつ描きます。</translation>
    </message>
    <message>
        <source>Only %1 of %2 are drawn at once.</source>
        <translation>%2 は同時に %1 個までしか描けません。</translation>
    </message>
    <message>
        <source>%1 is drawn as the nearest simpler material.</source>
        <translation>%1 は、近い単純なマテリアルで描きます。</translation>
    </message>
    <message>
        <source>%1 cannot be drawn here, so it is shown in magenta.</source>
        <translation>%1 はここでは描けないため、マゼンタで表示します。</translation>
    </message>
    <message>
        <source>There is no model called %1 in assets.</source>
        <translation>assets に %1 というモデルはありません。</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>The sprite %1, its image or its frames are missing.</source>
        <translation>スプライト %1、またはその画像かコマがありません。</translation>
    </message>
    <message>
        <source>g.pick takes an entity, a plane, a box or a sphere, but got %1.</source>
        <translation>g.pick にはエンティティ、平面、箱、球のどれかを渡します。渡されたのは %1 です。</translation>
    </message>
    <message>
        <source>%1 has been removed, and has no body any more.</source>
        <translation>%1 は削除済みで、剛体はもうありません。</translation>
    </message>
    <message>
        <source>The collider %1 is not a shape, or a model in assets.</source>
        <translation>当たり判定 %1 は、形でもアセット内のモデルでもありません。</translation>
    </message>
    <message>
        <source>There is no image called %1 in assets.</source>
        <translation>アセットに %1 という画像はありません。</translation>
    </message>
    <message>
        <source>It is too large for this device.</source>
        <translation>この端末には大きすぎます。</translation>
    </message>
    <message>
        <source>%1 cannot be used: %2</source>
        <translation>%1 は使えません: %2</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移動</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Preparing…</source>
        <translation>準備中…</translation>
    </message>
    <message>
        <source>%1: it is damaged or cut short. Download or export the page again.</source>
        <translation>%1: 壊れているか、途中で切れています。ページをもう一度ダウンロードするか、エクスポートし直してください。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Start screen</source>
        <translation>スタート画面</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>This browser cannot draw the game. Turn on WebGL 2, or try a newer browser.</source>
        <translation>このブラウザーではゲームを描画できません。WebGL 2 を有効にするか、新しいブラウザーを使ってください。</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>音量</translation>
    </message>
    <message>
        <source>Unmute</source>
        <translation>ミュート解除</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>ミュート</translation>
    </message>
    <message>
        <source>Clear!</source>
        <translation>クリア！</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>%1 wins!</source>
        <translation>%1 の勝ち！</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>The game stopped</source>
        <translation>ゲームが停止しました</translation>
    </message>
    <message>
        <source>This game is for a computer with a keyboard and a mouse.</source>
        <translation>このゲームは、キーボードとマウスのあるパソコン向けです。</translation>
    </message>
    <message>
        <source>This game is for a phone or a tablet.</source>
        <translation>このゲームは、スマートフォンやタブレット向けです。</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>スタート</translation>
    </message>
    <message>
        <source>Play anyway</source>
        <translation>このまま遊ぶ</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>着せ替え</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>あなたの名前</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>友だち</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>対戦相手</translation>
    </message>
    <message>
        <source>%1: previous</source>
        <translation>%1: 前へ</translation>
    </message>
    <message>
        <source>%1: next</source>
        <translation>%1: 次へ</translation>
    </message>
    <message>
        <source>%1 (%2P)</source>
        <translation>%1 (%2P)</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>This browser cannot run the game. Try a newer one.</source>
        <translation>このブラウザーではゲームを動かせません。新しいブラウザーを使ってください。</translation>
    </message>
    <message>
        <source>No answer for %1 seconds. Look for a loop or a chain of promises that never ends.</source>
        <translation>%1 秒間、応答がありません。終わらないループや Promise の連鎖がないか確認してください。</translation>
    </message>
    <message>
        <source>Friend&apos;s name</source>
        <translation>友だちの名前</translation>
    </message>
    <message>
        <source>Save this run</source>
        <translation>このプレイを保存</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Open a game…</source>
        <translation>ゲームを開く…</translation>
    </message>
    <message>
        <source>日本語</source>
        <translation>English</translation>
    </message>
    <message>
        <source>Drop a .tsumiki file here to play it.</source>
        <translation>.tsumiki ファイルをここにドロップすると遊べます。</translation>
    </message>
    <message>
        <source>g.saved was not kept. Keep it within 1 MiB, %1 levels deep, and %2 keys an object.</source>
        <translation>g.saved を保存できませんでした。1 MiB、深さ %1 段、オブジェクトあたり %2 キーまでにしてください。</translation>
    </message>
    <message>
        <source>The recursion is too deep. Browsers allow only about 2,000 calls inside one another, so use a loop.</source>
        <translation>再帰が深すぎます。ブラウザーでは呼び出しを 2,000 段ほどしか重ねられないので、ループを使ってください。</translation>
    </message>
    <message>
        <source>On a canvas, %1 is left out here, though a web page may draw it.</source>
        <translation>キャンバスの %1 はここでは描かれません（Web ページでは描かれることがあります）。</translation>
    </message>
    <message>
        <source>This browser keeps the records only until the page is closed.</source>
        <translation>このブラウザーでは、記録はページを閉じるまでしか残りません。</translation>
    </message>
    <message>
        <source>This browser cannot draw the game. Try another one. It says: %1</source>
        <translation>このブラウザーではゲームを描画できません。別のブラウザーを試してください。詳細: %1</translation>
    </message>
    <message>
        <source>Click or drag to look around</source>
        <translation>クリックかドラッグで見回せます</translation>
    </message>
    <message>
        <source>An event calls &quot;%1&quot;, which game.js does not export.</source>
        <translation>イベントが「%1」を呼び出していますが、game.js はそれをエクスポートしていません。</translation>
    </message>
    <message>
        <source>%1 messages are waiting already. Call g.say only once for each.</source>
        <translation>すでに %1 件のメッセージが待っています。g.say は 1 件につき 1 回だけ呼んでください。</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>つづきから</translation>
    </message>
    <message>
        <source>Talk</source>
        <translation>話す</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>The game was not saved, since that would take more than 1 MiB. The last save still stands.</source>
        <translation>1 MiB を超えるため、セーブできませんでした。前回のセーブデータは残っています。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>ダッシュ</translation>
    </message>
    <message>
        <source>Turn left</source>
        <translation>左に回転</translation>
    </message>
    <message>
        <source>Turn right</source>
        <translation>右に回転</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Picture quality</source>
        <translation>画質</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>Change the keys</source>
        <translation>キーを変更</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>キー設定</translation>
    </message>
    <message>
        <source>Press the new key.</source>
        <translation>新しいキーを押してください。</translation>
    </message>
    <message>
        <source>Choose the one to change.</source>
        <translation>変更する操作を選んでください。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Usual keys</source>
        <translation>初期設定に戻す</translation>
    </message>
    <message>
        <source>Thousands of things are in one place, among them &quot;%1&quot;. Spread them out.</source>
        <translation>「%1」など、何千もの配置物が 1 か所に集まっています。間隔をあけてください。</translation>
    </message>
    <message>
        <source>No answer for %1 seconds. The game has too much to do at once. Try it with fewer things.</source>
        <translation>%1 秒間、応答がありません。一度に行う処理が多すぎます。配置物を減らしてみてください。</translation>
    </message>
    <message>
        <source>This browser may forget the saved game when it is closed. Pause, and keep it as a file under Saved games.</source>
        <translation>このブラウザーでは、閉じるとセーブデータが消えることがあります。一時停止して、「セーブデータ」からファイルに保存してください。</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>Bottom button</source>
        <translation>下のボタン</translation>
    </message>
    <message>
        <source>Right button</source>
        <translation>右のボタン</translation>
    </message>
    <message>
        <source>Left button</source>
        <translation>左のボタン</translation>
    </message>
    <message>
        <source>Top button</source>
        <translation>上のボタン</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translation>L ボタン</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translation>R ボタン</translation>
    </message>
    <message>
        <source>Left trigger</source>
        <translation>左トリガー</translation>
    </message>
    <message>
        <source>Right trigger</source>
        <translation>右トリガー</translation>
    </message>
    <message>
        <source>Left stick</source>
        <translation>左スティック</translation>
    </message>
    <message>
        <source>Right stick</source>
        <translation>右スティック</translation>
    </message>
    <message>
        <source>Number pad %1</source>
        <translation>テンキー %1</translation>
    </message>
    <message>
        <source>Left %1</source>
        <translation>左 %1</translation>
    </message>
    <message>
        <source>Right %1</source>
        <translation>右 %1</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>Ro</source>
        <translation>ろ</translation>
    </message>
    <message>
        <source>Henkan</source>
        <translation>変換</translation>
    </message>
    <message>
        <source>Muhenkan</source>
        <translation>無変換</translation>
    </message>
    <message>
        <source>Kana</source>
        <translation>かな</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>左クリック</translation>
    </message>
    <message>
        <source>Middle click</source>
        <translation>中クリック</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>右クリック</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Mouse</source>
        <translation>マウス</translation>
    </message>
    <message>
        <source>Drag</source>
        <translation>ドラッグ</translation>
    </message>
    <message>
        <source>Stick</source>
        <translation>スティック</translation>
    </message>
    <message>
        <source>Tap</source>
        <translation>タップ</translation>
    </message>
    <message>
        <source>%1 is kept for shortcuts or for pausing.</source>
        <translation>%1 はショートカットや一時停止に使うので、選べません。</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>セーブしました</translation>
    </message>
    <message>
        <source>The saved game is damaged, and cannot be continued.</source>
        <translation>セーブデータが壊れているため、つづきから遊べません。</translation>
    </message>
    <message>
        <source>That file is not a saved game, or is damaged. Choose one that “Keep as a file” made.</source>
        <translation>このファイルはセーブデータではないか、壊れています。「ファイルに保存」で作ったファイルを選んでください。</translation>
    </message>
    <message>
        <source>That saved game is from another game, “%1”.</source>
        <translation>これは別のゲーム「%1」のセーブデータです。</translation>
    </message>
    <message>
        <source>Start from the beginning?</source>
        <translation>はじめから遊びますか？</translation>
    </message>
    <message>
        <source>Start over</source>
        <translation>はじめから遊ぶ</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>控え</translation>
    </message>
    <message>
        <source>There is no saved game yet.</source>
        <translation>セーブデータはまだありません。</translation>
    </message>
    <message>
        <source>Keep as a file</source>
        <translation>ファイルに保存</translation>
    </message>
    <message>
        <source>Load a file</source>
        <translation>ファイルから読み込む</translation>
    </message>
    <message>
        <source>These events go on without end. Put a wait or a condition among them.</source>
        <translation>次のイベントが終わりなく続いています。間にウェイトか条件を入れてください。</translation>
    </message>
    <message>
        <source>These events spawn more than the game can keep up with. Have them spawn less, or remove what is done with.</source>
        <translation>次のイベントが、処理しきれないほど多くの配置物を出現させています。出現させる数を減らすか、不要になったものを消してください。</translation>
    </message>
    <message>
        <source>This divides by zero, which gives 0.</source>
        <translation>0 で割っています。結果は 0 になります。</translation>
    </message>
    <message>
        <source>This has an expression that cannot be read, which gives 0.</source>
        <translation>読み取れない式があります。その値は 0 になります。</translation>
    </message>
    <message>
        <source>This walk finds no way, so the walker is put there.</source>
        <translation>歩いていく道が見つからないので、目的地へ直接移動させました。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>セレクト</translation>
    </message>
    <message>
        <source>Left stick click</source>
        <translation>左スティック押し込み</translation>
    </message>
    <message>
        <source>Right stick click</source>
        <translation>右スティック押し込み</translation>
    </message>
    <message>
        <source>%1 key</source>
        <translation>%1 キー</translation>
    </message>
    <message>
        <source>%1 to skip</source>
        <translation>%1 でスキップ</translation>
    </message>
    <message>
        <source>ABC</source>
        <translation>かな</translation>
    </message>
    <message>
        <source>Type your answer.</source>
        <translation>入力してください。</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>決定</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空白</translation>
    </message>
    <message>
        <source>Skip the scene</source>
        <translation>シーンをスキップ</translation>
    </message>
    <message>
        <source>%1 bars are shown already, so this one is not. Take one away first.</source>
        <translation>ゲージはすでに %1 本表示されているため、これは表示されません。先にどれかを消してください。</translation>
    </message>
    <message>
        <source>Places visited</source>
        <translation>訪れた場所</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>メッセージログ</translation>
    </message>
    <message>
        <source>Nothing has been said yet.</source>
        <translation>メッセージはまだありません。</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>遅い</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>普通</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>速い</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>一瞬</translation>
    </message>
    <message>
        <source>Message speed</source>
        <translation>メッセージの速さ</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>ログ</translation>
    </message>
    <message>
        <source>The autosave is damaged. Continue goes on from the newest of the other saved games.</source>
        <translation>オートセーブが壊れています。「つづきから」は、ほかのいちばん新しいデータから始まります。</translation>
    </message>
    <message>
        <source>The game cannot be saved here.</source>
        <translation>ここではセーブできません。</translation>
    </message>
    <message>
        <source>It is loaded, as the autosave.</source>
        <translation>オートセーブとして読み込みました。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>セーブしています…</translation>
    </message>
    <message>
        <source>The game cannot be saved at this moment. Try again on firm ground.</source>
        <translation>今はセーブできません。足場のある場所で、もう一度お試しください。</translation>
    </message>
    <message>
        <source>The game is saved.</source>
        <translation>セーブしました。</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translation>オートセーブ</translation>
    </message>
    <message>
        <source>Earlier autosave</source>
        <translation>1 つ前のオートセーブ</translation>
    </message>
    <message>
        <source>Slot %1</source>
        <translation>スロット %1</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>セーブする</translation>
    </message>
    <message>
        <source>This game is saved only at checkpoints, and you have not reached one yet.</source>
        <translation>このゲームはチェックポイントでだけセーブできます。まだ到達していません。</translation>
    </message>
    <message>
        <source>Choose a slot.</source>
        <translation>スロットを選んでください。</translation>
    </message>
    <message>
        <source>A slot keeps the game as it was at the last checkpoint.</source>
        <translation>最後のチェックポイントの状態をセーブします。</translation>
    </message>
    <message>
        <source>Your slots stay as they are. Once the new game is saved, Continue goes on from that.</source>
        <translation>スロットのデータはそのまま残ります。新しいゲームがセーブされると、「つづきから」はそちらから始まります。</translation>
    </message>
    <message>
        <source>Save over this game?</source>
        <translation>上書きしますか？</translation>
    </message>
    <message>
        <source>Save over it</source>
        <translation>上書きする</translation>
    </message>
    <message>
        <source>Load this game?</source>
        <translation>ロードしますか？</translation>
    </message>
    <message>
        <source>What you have not saved will be lost.</source>
        <translation>セーブしていない進行は失われます。</translation>
    </message>
    <message>
        <source>Load it</source>
        <translation>ロードする</translation>
    </message>
    <message>
        <source>Art and sound</source>
        <translation>素材</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>通常の速さ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>早送り</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Bag</source>
        <translation>持ち物</translation>
    </message>
    <message>
        <source>Gear</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Equipment</source>
        <translation>装備</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>System</source>
        <translation>システム</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使う</translation>
    </message>
    <message>
        <source>Take off</source>
        <translation>外す</translation>
    </message>
    <message>
        <source>Equip</source>
        <translation>装備する</translation>
    </message>
    <message>
        <source>Your bag is empty.</source>
        <translation>何も持っていません。</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Completed</source>
        <translation>達成</translation>
    </message>
    <message>
        <source>You have no quests yet.</source>
        <translation>クエストはまだありません。</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Weapon</source>
        <translation>武器</translation>
    </message>
    <message>
        <source>Armour</source>
        <translation>防具</translation>
    </message>
    <message>
        <source>Shield</source>
        <translation>盾</translation>
    </message>
    <message>
        <source>Headgear</source>
        <translation>頭</translation>
    </message>
    <message>
        <source>Accessory</source>
        <translation>装飾品</translation>
    </message>
    <message>
        <source>Equipped</source>
        <translation>装備中</translation>
    </message>
    <message>
        <source>You have %1</source>
        <translation>所持数 %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>セーブ</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>データなし</translation>
    </message>
    <message>
        <source>Damaged</source>
        <translation>データが壊れています</translation>
    </message>
    <message>
        <source>Kept only until the game is closed</source>
        <translation>ゲームを閉じると消えます</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>所持金</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>Fewer</source>
        <translation>減らす</translation>
    </message>
    <message>
        <source>More</source>
        <translation>増やす</translation>
    </message>
    <message>
        <source>Buy for %1</source>
        <translation>%1 で買う</translation>
    </message>
    <message>
        <source>Sell for %1</source>
        <translation>%1 で売る</translation>
    </message>
    <message>
        <source>You cannot afford it.</source>
        <translation>お金が足りません。</translation>
    </message>
    <message>
        <source>It cannot be sold.</source>
        <translation>これは売れません。</translation>
    </message>
    <message>
        <source>Sell</source>
        <translation>売る</translation>
    </message>
    <message>
        <source>Buy</source>
        <translation>買う</translation>
    </message>
    <message>
        <source>Nothing is for sale.</source>
        <translation>売り物はありません。</translation>
    </message>
    <message>
        <source>You have nothing to sell.</source>
        <translation>売れるものがありません。</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>お店</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>The site does not have %1. If the game has been updated, reload the page.</source>
        <translation>サイトに %1 がありません。ゲームが更新された場合は、ページを再読み込みしてください。</translation>
    </message>
    <message>
        <source>The site answered with error %1.</source>
        <translation>サイトからエラー %1 が返されました。</translation>
    </message>
    <message>
        <source>The site does not answer. Check the connection.</source>
        <translation>サイトから応答がありません。接続を確認してください。</translation>
    </message>
    <message>
        <source>%1 came damaged or cut short.</source>
        <translation>届いた %1 が壊れているか、途中で切れています。</translation>
    </message>
    <message>
        <source>This game loads in parts, which a browser allows only from a site. Upload its zip to a game site, or put this folder on a web server.</source>
        <translation>このゲームは少しずつ読み込むため、ブラウザーではサイト上でしか遊べません。zip をゲーム投稿サイトにアップロードするか、このフォルダーをウェブサーバーに置いてください。</translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation>読み込み中…</translation>
    </message>
    <message>
        <source>Part of the game could not be loaded. Nothing is lost: the game waits.</source>
        <translation>ゲームの一部を読み込めませんでした。ゲームは止まって待っているので、進み具合は失われません。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度試す</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>You play</source>
        <translation>あなたは</translation>
    </message>
    <message>
        <source>%1 is missing or damaged. Close the game, and open it again.</source>
        <translation>%1 がないか、壊れています。ゲームを閉じて、もう一度開いてください。</translation>
    </message>
    <message>
        <source>You have played more than one file can hold, so some is left out.</source>
        <translation>1 つのファイルに入りきらないため、一部は省かれます。</translation>
    </message>
    <message>
        <source>Give this small file to the game&apos;s author, who can then watch how you played. Nothing is sent for you.</source>
        <translation>この小さなファイルを作者に渡すと、あなたのプレイを見てもらえます。自動で送信されることはありません。</translation>
    </message>
    <message>
        <source>A note, if you like:</source>
        <translation>メモ（なくてもかまいません）</translation>
    </message>
    <message>
        <source>Save my run</source>
        <translation>プレイ記録を保存</translation>
    </message>
    <message>
        <source>Save the file</source>
        <translation>ファイルを保存</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>テキストでコピー</translation>
    </message>
    <message>
        <source>Your run was not saved: %1</source>
        <translation>プレイ記録を保存できませんでした: %1</translation>
    </message>
    <message>
        <source>Your run is saved as %1. Send that file to the author.</source>
        <translation>プレイ記録を %1 に保存しました。このファイルを作者に送ってください。</translation>
    </message>
    <message>
        <source>Your run is copied. Paste it into a message to the author.</source>
        <translation>コピーしました。作者へのメッセージに貼り付けてください。</translation>
    </message>
    <message>
        <source>The browser did not let the game copy your run.</source>
        <translation>ブラウザーがコピーを許可しませんでした。</translation>
    </message>
    <message>
        <source>It holds this visit&apos;s play (%1): what you pressed, pointed at and typed in the game, your name and choices in it, the saves and scores that you began from, which game it is, and your note.</source>
        <translation>入るのは、今回のプレイ（%1）でのゲーム内の操作と入力した文字、ゲーム内の名前と設定、始めたときのセーブデータとスコア、どのゲームか、そしてメモです。</translation>
    </message>
    <message>
        <source>Look for “%1” in your downloads, and send it to the author. If it is not there, copy the run as text and send that.</source>
        <translation>ダウンロードした「%1」を作者に送ってください。見つからないときは、テキストでコピーして送れます。</translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message>
        <source>Print this help</source>
        <translation>このヘルプを表示する</translation>
    </message>
    <message>
        <source>Print the version</source>
        <translation>バージョンを表示する</translation>
    </message>
    <message>
        <source>A project folder</source>
        <translation>プロジェクトのフォルダー</translation>
    </message>
    <message>
        <source>The map; by default the start map</source>
        <translation>対象のマップ (省略すると開始マップ)</translation>
    </message>
    <message>
        <source>A studio for small 2D and 3D games. With no command, it opens its window.</source>
        <translation>小さな 2D・3D ゲームのためのスタジオです。コマンドを省略するとウィンドウを開きます。</translation>
    </message>
    <message>
        <source>A project folder to open</source>
        <translation>開くプロジェクトのフォルダー</translation>
    </message>
    <message>
        <source>Make a project</source>
        <translation>プロジェクトを作る</translation>
    </message>
    <message>
        <source>A folder that is empty or does not exist</source>
        <translation>空のフォルダー、またはまだ存在しないフォルダー</translation>
    </message>
    <message>
        <source>What to start from</source>
        <translation>もとにするテンプレート</translation>
    </message>
    <message>
        <source>Read or write a map&apos;s heights</source>
        <translation>マップの高さを読み書きする</translation>
    </message>
    <message>
        <source>Replace a map&apos;s heights</source>
        <translation>マップの高さを置き換える</translation>
    </message>
    <message>
        <source>Scale the values so that the largest is this high</source>
        <translation>最大値がこの高さになるように値を変換する</translation>
    </message>
    <message>
        <source>Print a map&apos;s heights as CSV</source>
        <translation>マップの高さを CSV で出力する</translation>
    </message>
    <message>
        <source>Run the rules, and print the last snapshot with its hash</source>
        <translation>ルールを実行し、最後のスナップショットとハッシュを出力する</translation>
    </message>
    <message>
        <source>Print JSON, which is also the default</source>
        <translation>JSON で出力する (省略しても同じ)</translation>
    </message>
    <message>
        <source>Draw one frame to a PNG file</source>
        <translation>1 フレームを PNG ファイルに描く</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>書き出すファイル</translation>
    </message>
    <message>
        <source>Width and height, as in 1280x720</source>
        <translation>幅と高さ (例: 1280x720)</translation>
    </message>
    <message>
        <source>give a size such as 1280x720, up to %1 a side</source>
        <translation>1280x720 のように、一辺 %1 までのサイズを指定してください</translation>
    </message>
    <message>
        <source>What to write</source>
        <translation>書き出す形式</translation>
    </message>
    <message>
        <source>Wrote %1 (%2).</source>
        <translation>%1 (%2) を書き出しました。</translation>
    </message>
    <message>
        <source>%1 now has %2 × %3 cells.</source>
        <translation>%1 は %2 × %3 マスになりました。</translation>
    </message>
    <message>
        <source>%1 has no %2. Check the name, or import a map first.</source>
        <translation>%1 に %2 はありません。名前を確認するか、先にマップを読み込んでください。</translation>
    </message>
    <message>
        <source>Made the project %1.</source>
        <translation>プロジェクト %1 を作りました。</translation>
    </message>
    <message>
        <source>The frame could not be drawn. Check that the display has OpenGL 3.3.</source>
        <translation>フレームを描けませんでした。ディスプレイが OpenGL 3.3 に対応しているか確認してください。</translation>
    </message>
    <message>
        <source>Plays a Tsumiki game.</source>
        <translation>Tsumiki のゲームを再生します。</translation>
    </message>
    <message>
        <source>A project folder or a bundle</source>
        <translation>プロジェクトのフォルダー、またはバンドル</translation>
    </message>
    <message>
        <source>Nothing can be drawn with QT_QPA_PLATFORM=%1. Unset it, and use xvfb-run if there is no display.</source>
        <translation>QT_QPA_PLATFORM=%1 では描画できません。この設定を外してください。ディスプレイがない場合は xvfb-run を使います。</translation>
    </message>
    <message>
        <source>There is no display. Start this from a desktop, or with xvfb-run.</source>
        <translation>ディスプレイがありません。デスクトップから起動するか、xvfb-run を使ってください。</translation>
    </message>
    <message>
        <source>The result cannot be written. Check that the disk has room.</source>
        <translation>結果を書き出せません。ディスクの空きを確認してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be exported: %2</source>
        <translation>&quot;%1&quot; をエクスポートできません: %2</translation>
    </message>
    <message>
        <source>Set height</source>
        <translation>高さの設定</translation>
    </message>
    <message>
        <source>Raise</source>
        <translation>上げる</translation>
    </message>
    <message>
        <source>Lower</source>
        <translation>下げる</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>ブロック</translation>
    </message>
    <message>
        <source>A first-person block world. Break, build and reach the flag.</source>
        <translation>一人称のブロックの世界。こわして、積んで、旗をめざします。</translation>
    </message>
    <message>
        <source>Blank</source>
        <translation>空のプロジェクト</translation>
    </message>
    <message>
        <source>Nothing at all. Start from your own map.</source>
        <translation>何もない状態です。自分のマップから始めましょう。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>there are no heights in it. Give rows of numbers, such as 0,1,2.</source>
        <translation>高さが見つかりません。0,1,2 のような数字の行を指定してください。</translation>
    </message>
    <message>
        <source>row %1, column 1: &quot;%2&quot; is not inside a row. Put each row in [ ].</source>
        <translation>%1 行 1 列: &quot;%2&quot; が行の外にあります。各行を [ ] で囲んでください。</translation>
    </message>
    <message>
        <source>row %1 has no closing ]. Add it, or copy the whole array.</source>
        <translation>%1 行目に閉じる ] がありません。追加するか、配列全体をコピーしてください。</translation>
    </message>
    <message>
        <source>it holds more than one array of rows. Copy just the map&apos;s.</source>
        <translation>行の配列が複数あります。マップの配列だけをコピーしてください。</translation>
    </message>
    <message>
        <source>it holds &quot;%1&quot;, which is not a name that a game&apos;s file can have. Export the game again from Tsumiki.</source>
        <translation>ゲームのファイルには使えない名前 &quot;%1&quot; が含まれています。Tsumiki からエクスポートし直してください。</translation>
    </message>
    <message>
        <source>it has no manifest, so it is not a Tsumiki bundle. Export the game from Tsumiki.</source>
        <translation>マニフェストがないため、Tsumiki のバンドルではありません。Tsumiki からエクスポートしてください。</translation>
    </message>
    <message>
        <source>%1 in it is missing or was changed after the export. Export or download the game again.</source>
        <translation>中の %1 が見つからないか、エクスポート後に変更されています。エクスポートまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>%1: there is no such file. Check the name.</source>
        <translation>%1: ファイルがありません。名前を確認してください。</translation>
    </message>
    <message>
        <source>%1: this is a folder. Choose a file.</source>
        <translation>%1: これはフォルダーです。ファイルを選んでください。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>%1 を読み込めません: %2</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Check that its folder exists, is writable and has room.</source>
        <translation>%1 に書き込めません: %2。フォルダーが存在し、書き込み可能で、空きがあるか確認してください。</translation>
    </message>
    <message>
        <source>it is %1, and the limit is %2. Make it smaller.</source>
        <translation>サイズが %1 あります。上限は %2 です。小さくしてください。</translation>
    </message>
    <message>
        <source>a file of the project</source>
        <translation>プロジェクトのファイル</translation>
    </message>
    <message>
        <source>one object has more than %1 keys. Split it up.</source>
        <translation>1 つのオブジェクトのキーが %1 個を超えています。分けてください。</translation>
    </message>
    <message>
        <source>line %1, column %2 is not valid JSON. Look for a missing or extra comma, quote or bracket there, and save the file as UTF-8.</source>
        <translation>%1 行 %2 文字目が正しい JSON ではありません。カンマ、引用符、かっこの過不足を確認し、UTF-8 で保存してください。</translation>
    </message>
    <message>
        <source>it is nested more than %1 levels deep. Flatten it.</source>
        <translation>入れ子が %1 段を超えています。浅くしてください。</translation>
    </message>
    <message>
        <source>a colour such as &quot;#4ca64c&quot;</source>
        <translation>&quot;#4ca64c&quot; のような色</translation>
    </message>
    <message>
        <source>the map would be %1 × %2 cells. Each side must be from 1 to %3.</source>
        <translation>マップが %1 × %2 マスになってしまいます。各辺は 1 から %3 までです。</translation>
    </message>
    <message>
        <source>row %1, column %2 is empty. Type 0 for the ground.</source>
        <translation>%1 行 %2 列が空です。地面には 0 を入力してください。</translation>
    </message>
    <message>
        <source>row %1, column %2 is &quot;%3&quot;. A height is a whole number from 0 to %4.</source>
        <translation>%1 行 %2 列が &quot;%3&quot; です。高さは 0 から %4 までの整数です。</translation>
    </message>
    <message>
        <source>project.json: &quot;startMap&quot; is &quot;%1&quot;, but there is no %2. Name a map that exists.</source>
        <translation>project.json: &quot;startMap&quot; は &quot;%1&quot; ですが、%2 がありません。存在するマップを指定してください。</translation>
    </message>
    <message>
        <source>there is no project.json in it, so it is not a Tsumiki project.</source>
        <translation>project.json がないため、Tsumiki のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>%1: there is no such project folder. Check the name.</source>
        <translation>%1: プロジェクトのフォルダーがありません。名前を確認してください。</translation>
    </message>
    <message>
        <source>%1 already exists and is not an empty folder. Choose another name.</source>
        <translation>%1 はすでに存在し、空のフォルダーではありません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The folder %1 cannot be created. Choose another place.</source>
        <translation>フォルダー %1 を作れません。別の場所を選んでください。</translation>
    </message>
    <message>
        <source>a key&apos;s code, such as &quot;KeyW&quot;, &quot;ArrowUp&quot;, &quot;Space&quot; or &quot;Mouse0&quot;</source>
        <translation>&quot;KeyW&quot;、&quot;ArrowUp&quot;、&quot;Space&quot;、&quot;Mouse0&quot; のようなキーのコード</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>%1 行目: %2</translation>
    </message>
    <message>
        <source>it holds %1, and must be %2.</source>
        <translation>内容が %1 です。必要なもの: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2, and must be %3.</source>
        <translation>&quot;%1&quot; が %2 です。必要なもの: %3</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } で囲んだオブジェクト</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true または false</translation>
    </message>
    <message>
        <source>text in quotes</source>
        <translation>引用符で囲んだ文字列</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>%1 から %2 までの整数</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 から %2 までの数</translation>
    </message>
    <message>
        <source>one of: %1</source>
        <translation>%1 のどれか</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] で囲んだリスト</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. Add it.</source>
        <translation>&quot;%1&quot; がありません。追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Use: %2.</source>
        <translation>&quot;%1&quot; は使えません。使えるもの: %2</translation>
    </message>
    <message>
        <source>it has format %1, and this Tsumiki reads up to format %2. Update Tsumiki.</source>
        <translation>形式が %1 です。この Tsumiki が読めるのは形式 %2 までです。Tsumiki を更新してください。</translation>
    </message>
    <message>
        <source>a length in rule units, or three of them in [ ]</source>
        <translation>ルール単位の長さ、または [ ] で囲んだ 3 つの長さ</translation>
    </message>
    <message>
        <source>The bundle could not be packed. Free some memory and try again.</source>
        <translation>バンドルを作れませんでした。メモリを空けてやり直してください。</translation>
    </message>
    <message>
        <source>it is damaged, or is not a Tsumiki bundle. Export or download it again.</source>
        <translation>壊れているか、Tsumiki のバンドルではありません。エクスポートまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>%1 in it is damaged. Export or download the game again.</source>
        <translation>中の %1 が壊れています。エクスポートまたはダウンロードし直してください。</translation>
    </message>
    <message>
        <source>it is not a sound that can be played. Save it as WAV, Ogg Vorbis or MP3.</source>
        <translation>再生できる音ではありません。WAV、Ogg Vorbis、MP3 のどれかで保存してください。</translation>
    </message>
    <message>
        <source>it would take more than %1 once decoded. Shorten it.</source>
        <translation>デコードすると %1 を超えます。短くしてください。</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default the replay&apos;s, or 0</source>
        <translation>乱数のシード (省略するとリプレイの値、なければ 0)</translation>
    </message>
    <message>
        <source>A replay to take input from</source>
        <translation>入力として使うリプレイ</translation>
    </message>
    <message>
        <source>How many times to run the rules</source>
        <translation>ルールを実行する回数</translation>
    </message>
    <message>
        <source>it has more than %1 rows or columns, which is the most that a map can have.</source>
        <translation>行または列が、マップの上限の %1 を超えています。</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON を出力する</translation>
    </message>
    <message>
        <source>Check files against the asset limits</source>
        <translation>ファイルがアセットの上限内かを調べる</translation>
    </message>
    <message>
        <source>Asset files, projects or bundles</source>
        <translation>アセットファイル、プロジェクト、またはバンドル</translation>
    </message>
    <message>
        <source>Add files to a project&apos;s assets</source>
        <translation>プロジェクトのアセットにファイルを追加する</translation>
    </message>
    <message>
        <source>Images, sounds, models, or folders of them</source>
        <translation>画像、サウンド、モデル、またはそれらのフォルダー</translation>
    </message>
    <message>
        <source>Convert, rename and shrink them as needed</source>
        <translation>必要に応じて変換、名前の変更、縮小を行う</translation>
    </message>
    <message>
        <source>There are no images, sounds or models there.</source>
        <translation>そこには画像もサウンドもモデルもありません。</translation>
    </message>
    <message>
        <source>ok</source>
        <translation>問題なし</translation>
    </message>
    <message>
        <source>refused</source>
        <translation>受け付け不可</translation>
    </message>
    <message>
        <source>Checking and fitting…</source>
        <translation>検査と調整をしています…</translation>
    </message>
    <message>
        <source>Nothing was imported.</source>
        <translation>何もインポートしていません。</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>%1 is used in:

%2

Delete it anyway?</source>
        <translation>%1 は次の場所で使われています:

%2

それでも削除しますか？</translation>
    </message>
    <message>
        <source>%1 × %2 pixels, %3</source>
        <translation>%1 × %2 ピクセル、%3</translation>
    </message>
    <message>
        <source>%1 s, %2 ch, %3 Hz, %4</source>
        <translation>%1 秒、%2 ch、%3 Hz、%4</translation>
    </message>
    <message>
        <source>the converter crashed or gave up on it. Export it again from its own program, as glb, PNG or Ogg.</source>
        <translation>変換中に異常終了したか、変換できませんでした。作成元のソフトから glb、PNG、Ogg のいずれかで書き出し直してください。</translation>
    </message>
    <message>
        <source>Named %1.</source>
        <translation>名前を %1 にしました。</translation>
    </message>
    <message>
        <source>a name starts with a lower-case letter or a digit, goes on with those or . _ -, and has up to %1 characters. Rename it, or import it with fitting (--fit).</source>
        <translation>名前は英小文字か数字で始め、続けてそれらと . _ - だけを使い、%1 文字以内にします。名前を変えるか、自動調整 (--fit) でインポートしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be its name. Use up to %2 of a-z, 0-9 and . _ -, with a letter or a digit first and .%3 last.</source>
        <translation>「%1」は名前にできません。a-z、0-9、. _ - を %2 文字まで使い、先頭は英字か数字、末尾は .%3 にしてください。</translation>
    </message>
    <message>
        <source>Remove an asset.</source>
        <translation>アセットを減らしてください。</translation>
    </message>
    <message>
        <source>Remove an asset, or import a large one with fitting (--fit).</source>
        <translation>アセットを減らすか、大きいものを自動調整 (--fit) でインポートしてください。</translation>
    </message>
    <message>
        <source>Files in the project</source>
        <translation>ファイル数</translation>
    </message>
    <message>
        <source>Size of all assets</source>
        <translation>アセットの合計サイズ</translation>
    </message>
    <message>
        <source>Pixels in all images</source>
        <translation>画像の合計ピクセル数</translation>
    </message>
    <message>
        <source>Decoded sound</source>
        <translation>展開後のサウンド</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is not in assets. Import it, or change the name.</source>
        <translation>%1 に書かれた「%2」がアセットにありません。インポートするか、名前を直してください。</translation>
    </message>
    <message>
        <source>it refers to %1[%2], which does not exist</source>
        <translation>存在しない %1[%2] を参照しています</translation>
    </message>
    <message>
        <source>its nodes form a cycle</source>
        <translation>ノードが循環しています</translation>
    </message>
    <message>
        <source>its JSON is not that of a glTF 2 model</source>
        <translation>JSON が glTF 2 のモデルのものではありません</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>ファイルが途中で切れています</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and the limit is 4096 × 4096 in area and %3 a side. Scale it down, or import it with fitting (--fit).</source>
        <translation>%1 × %2 ピクセルあります。上限は面積が 4096 × 4096、一辺が %3 です。縮小するか、自動調整 (--fit) でインポートしてください。</translation>
    </message>
    <message>
        <source>the image does not decode to its end</source>
        <translation>画像を最後まで読み取れません</translation>
    </message>
    <message>
        <source>its content is not one of: %1. Save it as one of those, or import it with fitting (--fit).</source>
        <translation>内容が %1 のどれでもありません。いずれかの形式で保存するか、自動調整 (--fit) でインポートしてください。</translation>
    </message>
    <message>
        <source>its name ends in &quot;.%1&quot;, but its content is %2. Rename it, or import it with fitting (--fit).</source>
        <translation>名前の末尾は「.%1」ですが、内容は %2 です。名前を変えるか、自動調整 (--fit) でインポートしてください。</translation>
    </message>
    <message>
        <source>it is damaged (%1). Export or download it again.</source>
        <translation>ファイルが壊れています (%1)。書き出し直すか、ダウンロードし直してください。</translation>
    </message>
    <message>
        <source>%1: %2, and the limit is %3. %4</source>
        <translation>%1: %2 で、上限は %3 です。%4</translation>
    </message>
    <message>
        <source>Import it with fitting (--fit), or make it smaller in your modelling program.</source>
        <translation>自動調整 (--fit) でインポートするか、モデリングソフトで小さくしてください。</translation>
    </message>
    <message>
        <source>Join objects in your modelling program, or split the model into several files.</source>
        <translation>モデリングソフトでオブジェクトを結合するか、モデルを複数のファイルに分けてください。</translation>
    </message>
    <message>
        <source>Textures</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Geometry</source>
        <translation>ジオメトリ</translation>
    </message>
    <message>
        <source>File size</source>
        <translation>ファイルサイズ</translation>
    </message>
    <message>
        <source>Elements</source>
        <translation>要素数</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>ノード</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translation>メッシュ</translation>
    </message>
    <message>
        <source>Primitives</source>
        <translation>プリミティブ</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>%1[%2] reaches outside its data</source>
        <translation>%1[%2] がデータの範囲を超えています</translation>
    </message>
    <message>
        <source>it needs other files: %1. Import it with fitting (--fit), which embeds them.</source>
        <translation>別のファイルを必要としています: %1。自動調整 (--fit) でインポートすると埋め込まれます。</translation>
    </message>
    <message>
        <source>it uses extensions that Tsumiki does not draw: %1. Import it with fitting (--fit), or export it without them.</source>
        <translation>Tsumiki が描画しない拡張を使っています: %1。自動調整 (--fit) でインポートするか、拡張なしで書き出してください。</translation>
    </message>
    <message>
        <source>meshes[%1] uses a joint that its skin does not have</source>
        <translation>meshes[%1] がスキンにないジョイントを使っています</translation>
    </message>
    <message>
        <source>accessors[%1] names a vertex that does not exist</source>
        <translation>accessors[%1] が存在しない頂点を指しています</translation>
    </message>
    <message>
        <source>the sound does not decode to its end</source>
        <translation>サウンドを最後まで読み取れません</translation>
    </message>
    <message>
        <source>Scaled from %1 units to %2 blocks along its longest side.</source>
        <translation>最も長い辺を %1 単位から %2 ブロックに変更しました。</translation>
    </message>
    <message>
        <source>it holds no mesh</source>
        <translation>メッシュがありません</translation>
    </message>
    <message>
        <source>Converted from %1 to glb.</source>
        <translation>%1 から glb に変換しました。</translation>
    </message>
    <message>
        <source>its %1 data does not decode</source>
        <translation>%1 のデータを展開できません</translation>
    </message>
    <message>
        <source>Decompressed %1.</source>
        <translation>%1 を展開しました。</translation>
    </message>
    <message>
        <source>Turned quantised vertices into floats.</source>
        <translation>量子化された頂点を浮動小数点数にしました。</translation>
    </message>
    <message>
        <source>Turned instances into nodes.</source>
        <translation>インスタンスをノードにしました。</translation>
    </message>
    <message>
        <source>Dropped %1: the model&apos;s own lights are lost.</source>
        <translation>%1 を除きました: モデル自身のライトは失われます。</translation>
    </message>
    <message>
        <source>Dropped %1: only the default materials are kept.</source>
        <translation>%1 を除きました: 既定のマテリアルだけが残ります。</translation>
    </message>
    <message>
        <source>Dropped %1: glass becomes opaque.</source>
        <translation>%1 を除きました: ガラスは不透明になります。</translation>
    </message>
    <message>
        <source>Dropped %1: surfaces lose that finish, and keep their colours and textures.</source>
        <translation>%1 を除きました: その質感は失われますが、色とテクスチャは残ります。</translation>
    </message>
    <message>
        <source>Dropped %1: what it added is lost.</source>
        <translation>%1 を除きました: その拡張による内容は失われます。</translation>
    </message>
    <message>
        <source>it is not an image, a sound or a model that Tsumiki can convert. Save it as PNG, Ogg or glb.</source>
        <translation>Tsumiki が変換できる画像、サウンド、モデルではありません。PNG、Ogg、glb のいずれかで保存してください。</translation>
    </message>
    <message>
        <source>Converted to PNG. Of an animation, only the first frame is kept.</source>
        <translation>PNG に変換しました。アニメーションは最初のコマだけが残ります。</translation>
    </message>
    <message>
        <source>Turned upright, as its EXIF data says.</source>
        <translation>EXIF 情報に従って向きを直しました。</translation>
    </message>
    <message>
        <source>Converted from CMYK to RGB.</source>
        <translation>CMYK から RGB に変換しました。</translation>
    </message>
    <message>
        <source>Reduced from 16 bits a channel to 8.</source>
        <translation>各チャンネルを 16 ビットから 8 ビットにしました。</translation>
    </message>
    <message>
        <source>Scaled down from %1 × %2 to %3 × %4.</source>
        <translation>%1 × %2 から %3 × %4 に縮小しました。</translation>
    </message>
    <message>
        <source>it is %1 × %2 pixels, and even fitting takes only %3 a side. Scale it down first.</source>
        <translation>%1 × %2 ピクセルあります。自動調整でも一辺 %3 までです。先に縮小してください。</translation>
    </message>
    <message>
        <source>Scaled textures down from %1 pixels to %2.</source>
        <translation>テクスチャを %1 ピクセルから %2 ピクセルに縮小しました。</translation>
    </message>
    <message>
        <source>Simplified meshes from %1 triangles to %2.</source>
        <translation>メッシュの三角形を %1 個から %2 個に減らしました。</translation>
    </message>
    <message>
        <source>Thinned animation from %1 keys to %2.</source>
        <translation>アニメーションのキーを %1 個から %2 個に間引きました。</translation>
    </message>
    <message>
        <source>its data file %1 is not a .bin file in the model&apos;s folder</source>
        <translation>データファイル %1 が、モデルのフォルダーにある .bin ファイルではありません</translation>
    </message>
    <message>
        <source>Embedded %1.</source>
        <translation>%1 を埋め込みました。</translation>
    </message>
    <message>
        <source>its textures are KTX2 or another compressed format, with no PNG or JPEG to fall back on. Export it again with texture compression turned off.</source>
        <translation>テクスチャが KTX2 などの圧縮形式で、代わりの PNG や JPEG がありません。テクスチャ圧縮を切って書き出し直してください。</translation>
    </message>
    <message>
        <source>The texture %1 was not found as an image in the model&apos;s folder, so it is missing. Put it there and import the model again.</source>
        <translation>テクスチャ %1 がモデルのフォルダーに画像として見つからず、欠けています。そこに置いてからインポートし直してください。</translation>
    </message>
    <message>
        <source>Converted textures to PNG.</source>
        <translation>テクスチャを PNG に変換しました。</translation>
    </message>
    <message>
        <source>Dropped every %1, to keep within %2 images.</source>
        <translation>画像を %2 枚以内にするため、%1 をすべて除きました。</translation>
    </message>
    <message>
        <source>Converted to Ogg Vorbis.</source>
        <translation>Ogg Vorbis に変換しました。</translation>
    </message>
    <message>
        <source>Mixed down from %1 channels to %2.</source>
        <translation>%1 チャンネルから %2 チャンネルにまとめました。</translation>
    </message>
    <message>
        <source>Resampled from %1 Hz to %2 Hz.</source>
        <translation>%1 Hz から %2 Hz に変換しました。</translation>
    </message>
    <message>
        <source>at %1 seconds it does not fit, at any quality, in the %2 left for decoded sound and the %3 left for files. Shorten it, or remove another asset.</source>
        <translation>長さが %1 秒あり、どの音質でも、展開後のサウンドの残り %2 とファイルの残り %3 に収まりません。短くするか、ほかのアセットを減らしてください。</translation>
    </message>
    <message>
        <source>line %1: a SubTexture needs x, y, width and height, in pixels.</source>
        <translation>%1 行目: SubTexture にはピクセル単位の x、y、width、height が必要です。</translation>
    </message>
    <message>
        <source>line %1 is not valid XML (%2). Export it again.</source>
        <translation>%1 行目が正しい XML ではありません (%2)。書き出し直してください。</translation>
    </message>
    <message>
        <source>it lists no frames. Give an Aseprite or TexturePacker JSON file, or a Sparrow XML one.</source>
        <translation>コマが 1 つもありません。Aseprite か TexturePacker の JSON、または Sparrow の XML を指定してください。</translation>
    </message>
    <message>
        <source>frame %1 reaches outside the sheet, which is %2 × %3 pixels. Use the image that it was made for, or slice it again.</source>
        <translation>コマ %1 が %2 × %3 ピクセルのシートからはみ出しています。対応する画像を使うか、切り直してください。</translation>
    </message>
    <message>
        <source>WOLF RPG Editor, 8 directions</source>
        <translation>WOLF RPGエディター (8 方向)</translation>
    </message>
    <message>
        <source>RPG Maker VX, MV and MZ</source>
        <translation>RPGツクール VX・MV・MZ</translation>
    </message>
    <message>
        <source>RPG Maker 2000 and 2003</source>
        <translation>RPGツクール 2000・2003</translation>
    </message>
    <message>
        <source>RPG Maker XP</source>
        <translation>RPGツクール XP</translation>
    </message>
    <message>
        <source>Liberated Pixel Cup</source>
        <translation>Liberated Pixel Cup</translation>
    </message>
    <message>
        <source>those cells do not fit in a sheet of %1 × %2 pixels. Make the cell, margin or spacing smaller.</source>
        <translation>そのセルは %1 × %2 ピクセルのシートに収まりません。セル、余白、間隔のどれかを小さくしてください。</translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3 × %4 pixels are not the layout of the preset %5. Choose another preset, or another cell.</source>
        <translation>%3 × %4 ピクセルのセル %1 × %2 個は、プリセット %5 の並びではありません。別のプリセットかセルを選んでください。</translation>
    </message>
    <message>
        <source>it is not an image, or it is damaged. Save the sheet as PNG.</source>
        <translation>画像ではないか、壊れています。シートを PNG で保存してください。</translation>
    </message>
    <message>
        <source>every pixel of it is transparent. Check that it is the right image.</source>
        <translation>すべてのピクセルが透明です。画像が正しいか確かめてください。</translation>
    </message>
    <message>
        <source>it would have %1 frames, and the limit is %2. Use larger cells, or split the sheet.</source>
        <translation>コマが %1 個になりますが、上限は %2 個です。セルを大きくするか、シートを分けてください。</translation>
    </message>
    <message>
        <source>A sprite sheet</source>
        <translation>スプライトシート</translation>
    </message>
    <message>
        <source>An Aseprite, TexturePacker or Sparrow file that lists its frames</source>
        <translation>コマを記した Aseprite、TexturePacker、Sparrow のファイル</translation>
    </message>
    <message>
        <source>A cell&apos;s width and height, as in 32x48</source>
        <translation>セルの幅と高さ (例: 32x48)</translation>
    </message>
    <message>
        <source>Pixels around the cells</source>
        <translation>セル全体の周りの余白 (ピクセル)</translation>
    </message>
    <message>
        <source>Pixels between the cells</source>
        <translation>セルの間隔 (ピクセル)</translation>
    </message>
    <message>
        <source>The layout of a character sheet</source>
        <translation>キャラクターシートの並び</translation>
    </message>
    <message>
        <source>A project to save it in, as a sprite</source>
        <translation>スプライトとして保存するプロジェクト</translation>
    </message>
    <message>
        <source>CSV, TSV, a JavaScript array, a heightmap image or a Tiled map</source>
        <translation>CSV、TSV、JavaScript の配列、高さマップ画像、または Tiled のマップ</translation>
    </message>
    <message>
        <source>Write a .csv, .tsv, .js, .png or .glb file instead</source>
        <translation>代わりに .csv、.tsv、.js、.png、.glb のファイルに書き出す</translation>
    </message>
    <message>
        <source>Find the frames of a sprite sheet</source>
        <translation>スプライトシートのコマを見つける</translation>
    </message>
    <message>
        <source>%1 × %2 cells of %3 × %4 pixels, margin %5, spacing %6</source>
        <translation>%3 × %4 ピクセルのセルが %1 × %2 個、余白 %5、間隔 %6</translation>
    </message>
    <message>
        <source>Frames: %1</source>
        <translation>コマ数: %1</translation>
    </message>
    <message>
        <source>Colour key: %1</source>
        <translation>透過色: %1</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>プリセット: %1</translation>
    </message>
    <message>
        <source>%1: the project has no room for it at its full size. Remove another asset.</source>
        <translation>%1: 元の大きさのまま入れる空きがプロジェクトにありません。ほかのアセットを減らしてください。</translation>
    </message>
    <message>
        <source>Saved it as %1.</source>
        <translation>%1 として保存しました。</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>回転</translation>
    </message>
    <message>
        <source>Flip</source>
        <translation>反転</translation>
    </message>
    <message>
        <source>Select cells</source>
        <translation>セルを選択</translation>
    </message>
    <message>
        <source>Flatten</source>
        <translation>平らにする</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>なめらかにする</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation>長方形</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Ramp</source>
        <translation>坂</translation>
    </message>
    <message>
        <source>Move the selection</source>
        <translation>選択範囲を移動</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Select things</source>
        <translation>配置物を選択</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村</translation>
    </message>
    <message>
        <source>Hills, coins and slimes on two maps, with no script at all.</source>
        <translation>丘とコインとスライムの 2 つのマップ。スクリプトは一切なし。</translation>
    </message>
    <message>
        <source>No thing is the player&apos;s start. Place a walker, and give it a role in the Inspector.</source>
        <translation>プレイヤーのスタート位置がありません。歩く種類を配置し、インスペクターで操作する人を決めてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is taken. Choose another name.</source>
        <translation>「%1」はすでに使われています。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Sprite: %1</source>
        <translation>スプライト: %1</translation>
    </message>
    <message>
        <source>Model: %1</source>
        <translation>モデル: %1</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>箱</translation>
    </message>
    <message>
        <source>Sphere</source>
        <translation>球</translation>
    </message>
    <message>
        <source>Capsule</source>
        <translation>カプセル</translation>
    </message>
    <message>
        <source>Cylinder</source>
        <translation>円柱</translation>
    </message>
    <message>
        <source>Cone</source>
        <translation>円すい</translation>
    </message>
    <message>
        <source>Flat square</source>
        <translation>平らな四角</translation>
    </message>
    <message>
        <source>Drawn as</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大きさ</translation>
    </message>
    <message>
        <source>As the body</source>
        <translation>ボディに合わせる</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>That name cannot be used.</source>
        <translation>その名前は使えません。</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which the project does not have. Add it, or change the name.</source>
        <translation>%1 に書かれた「%2」がプロジェクトにありません。追加するか、名前を直してください。</translation>
    </message>
    <message>
        <source>To scale the values, import the file with a greatest height (--max-height).</source>
        <translation>値を縮めるには、最大の高さ (--max-height) を指定してインポートしてください。</translation>
    </message>
    <message>
        <source>it is not a Tiled map with a tile layer. Choose the map&apos;s .tmx or .json file, not its tileset.</source>
        <translation>タイルレイヤーのある Tiled のマップではありません。タイルセットではなく、マップの .tmx か .json を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a name. Use up to %2 characters, with no slash and no dot in front.</source>
        <translation>「%1」は名前にできません。%2 文字以内で、スラッシュと先頭のドットは使わないでください。</translation>
    </message>
    <message>
        <source>Whose view to draw; none is the state before a match</source>
        <translation>誰の視点で描くか。none は試合前の状態</translation>
    </message>
    <message>
        <source>An option to wear, as SLOT=ID</source>
        <translation>使う選択肢 (SLOT=ID)</translation>
    </message>
    <message>
        <source>give it as SLOT=ID</source>
        <translation>SLOT=ID の形で指定してください</translation>
    </message>
    <message>
        <source>Draw the looks screen&apos;s preview of this slot</source>
        <translation>このスロットの着せ替え画面のプレビューを描く</translation>
    </message>
    <message>
        <source>project.json has no slot &quot;%1&quot; in meta.looks. Check the name.</source>
        <translation>project.json の meta.looks にスロット「%1」はありません。名前を確認してください。</translation>
    </message>
    <message>
        <source>The slot &quot;%1&quot; has no option &quot;%2&quot;. Check the id.</source>
        <translation>スロット「%1」に選択肢「%2」はありません。ID を確認してください。</translation>
    </message>
    <message>
        <source>Add options</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Dodge</source>
        <translation>ウニよけ</translation>
    </message>
    <message>
        <source>2D. Keep clear of the urchins for as long as you can.</source>
        <translation>2D。ウニをできるだけ長くよけ続けよう。</translation>
    </message>
    <message>
        <source>Dodge 3D</source>
        <translation>ウニよけ 3D</translation>
    </message>
    <message>
        <source>Urchins bounce around a room. Last one minute.</source>
        <translation>部屋中をはね回るウニを 1 分よけきろう。</translation>
    </message>
    <message>
        <source>Shooter</source>
        <translation>シューティング</translation>
    </message>
    <message>
        <source>2D. Waves of enemies, and a boss with a thousand bullets.</source>
        <translation>2D。押し寄せる敵と、千発の弾を放つボス。</translation>
    </message>
    <message>
        <source>Cube</source>
        <translation>キューブ</translation>
    </message>
    <message>
        <source>A twisty puzzle that you turn with the mouse.</source>
        <translation>マウスで回す立体パズル。</translation>
    </message>
    <message>
        <source>Dice duel</source>
        <translation>サイコロ対決</translation>
    </message>
    <message>
        <source>Tumbling dice against the CPU or a friend, with looks.</source>
        <translation>CPU や友だちとサイコロ勝負。着せ替え付き。</translation>
    </message>
    <message>
        <source>Look: %1</source>
        <translation>着せ替え: %1</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>%1 has two options with the id &quot;%2&quot;. Change one.</source>
        <translation>%1 に ID が「%2」の選択肢が 2 つあります。片方を変えてください。</translation>
    </message>
    <message>
        <source>%1 has no default among its options. Choose one.</source>
        <translation>%1 の既定値が選択肢の中にありません。1 つ選んでください。</translation>
    </message>
    <message>
        <source>a number from 0.001 to 1000000</source>
        <translation>0.001 から 1000000 までの数</translation>
    </message>
    <message>
        <source>A replay to watch</source>
        <translation>再生するリプレイ</translation>
    </message>
    <message>
        <source>A kind of this project.</source>
        <translation>このプロジェクトの種類。</translation>
    </message>
    <message>
        <source>A map of this project.</source>
        <translation>このプロジェクトのマップ。</translation>
    </message>
    <message>
        <source>A sprite of this project.</source>
        <translation>このプロジェクトのスプライト。</translation>
    </message>
    <message>
        <source>A file in assets.</source>
        <translation>アセット内のファイル。</translation>
    </message>
    <message>
        <source>An effect that has a sound.</source>
        <translation>音の付いたエフェクト。</translation>
    </message>
    <message>
        <source>a command, such as {&quot;choose&quot;: 0}</source>
        <translation>{&quot;choose&quot;: 0} のようなコマンド</translation>
    </message>
    <message>
        <source>a column, a row, and the heights before and after</source>
        <translation>列、行、変更前と変更後の高さ</translation>
    </message>
    <message>
        <source>The replay no longer matches this game: it is first known to differ at tick %1.</source>
        <translation>リプレイがこのゲームと一致しなくなりました。最初に違いが確認できたのはティック %1 です。</translation>
    </message>
    <message>
        <source>Say in the window why a game cannot be opened</source>
        <translation>ゲームを開けない理由をウィンドウに表示します</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>コマンドを探す(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>ライトテーマ(&amp;L)</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>&amp;About Tsumiki</source>
        <translation>Tsumiki について(&amp;A)</translation>
    </message>
    <message>
        <source>Tsumiki %1

Its own code, art and sounds are under the MIT licence. This program links Qt Quick 3D and QScintilla, and so is under the GPL, version 3. Your games are your own.</source>
        <translation>Tsumiki %1

Tsumiki 自身のコード、絵、音は MIT ライセンスです。このプログラムは Qt Quick 3D と QScintilla をリンクしているため、GPL バージョン 3 に従います。作ったゲームはあなたのものです。</translation>
    </message>
    <message>
        <source>Your &amp;first game</source>
        <translation>はじめてのゲーム(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>マニュアル(&amp;M)</translation>
    </message>
    <message>
        <source>With problems: %1 of %2.</source>
        <translation>%2 件中 %1 件に問題があります。</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>警告: %1</translation>
    </message>
    <message>
        <source>Refused: %1 of %2. Nothing was imported.</source>
        <translation>%2 件中 %1 件のファイルを受け付けられなかったため、何もインポートしていません。</translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s) lie in no frame.</source>
        <translation>
            <numerusform>%n ピクセルがどのコマにも入っていません。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2, %3</source>
        <translation>%1、%2、%3</translation>
    </message>
    <message numerus="yes">
        <source>%n triangle(s)</source>
        <translation>
            <numerusform>三角形 %n 個</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n clip(s)</source>
        <translation>
            <numerusform>クリップ %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>The recovery copy is damaged.</source>
        <translation>復元用のコピーが壊れています。</translation>
    </message>
    <message>
        <source>%1 Mend the file, or move it out of the project.</source>
        <translation>%1 ファイルを直すか、プロジェクトの外に移動してください。</translation>
    </message>
    <message>
        <source>In the game&apos;s first %1 seconds: %2</source>
        <translation>ゲームの最初の %1 秒間に: %2</translation>
    </message>
    <message>
        <source>These lines still say &quot;%1&quot;, since it may mean something else there. Check them:

%2</source>
        <translation>次の行の「%1」は別の意味かもしれないため、そのままにしました。確認してください。

%2</translation>
    </message>
    <message>
        <source>Removed what followed the end of the image.</source>
        <translation>画像の終わりより後ろのデータを除きました。</translation>
    </message>
    <message>
        <source>Compressed anew.</source>
        <translation>圧縮し直しました。</translation>
    </message>
    <message numerus="yes">
        <source>Removed %n nodes, meshes or images that are not needed.</source>
        <translation>
            <numerusform>不要なノード、メッシュ、画像を %n 個除きました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Row %1 was passed over, as a title or a header: %2</source>
        <translation>%1 行目はタイトルか見出しとして読み飛ばしました: %2</translation>
    </message>
    <message>
        <source>Column 1 was passed over, as the rows&apos; numbers or names: %1</source>
        <translation>1 列目は行番号か行の名前として読み飛ばしました: %1</translation>
    </message>
    <message>
        <source>−1, which is Tiled&apos;s empty cell, was read as the ground.</source>
        <translation>−1 (Tiled の空のマス) は地面として読みました。</translation>
    </message>
    <message>
        <source>%1 In Excel, choose &quot;CSV UTF-8&quot;.</source>
        <translation>%1 Excel では「CSV UTF-8」を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>its layer &quot;%1&quot; has %n tile(s), and should have %2. Save it again from Tiled.</source>
        <translation>
            <numerusform>レイヤー「%1」のタイルが %n 個ですが、%2 個のはずです。Tiled で保存し直してください。</numerusform>
        </translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; was read, and these were passed over: %2</source>
        <translation>レイヤー「%1」を読み、次のレイヤーは読み飛ばしました: %2</translation>
    </message>
    <message>
        <source>its tags or its frames&apos; names make more than %1 clips, which is the limit. Split the atlas, or slice the image without it.</source>
        <translation>タグやコマの名前からできるクリップが、上限の %1 個を超えます。アトラスを分けるか、アトラスなしで画像を切り出してください。</translation>
    </message>
    <message numerus="yes">
        <source>its assets are %n file(s) and %1, and the limit is %2 files and %3. Remove some.</source>
        <translation>
            <numerusform>アセットが %n ファイル、%1 あります。上限は %2 ファイル、%3 です。いくつか減らしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 bytes</source>
        <translation>%1 バイト</translation>
    </message>
    <message numerus="yes">
        <source>row %1, column %2: this row has %n cell(s), and the map has %3. Make every row the same length.</source>
        <translation>
            <numerusform>%1 行 %2 列: この行は %n マスですが、マップは %3 マスです。すべての行の長さをそろえてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>a project holds up to %1 files and %2, and this one comes to %3 and %4. Remove what the game does not use.</source>
        <translation>プロジェクトの上限は %1 ファイル、%2 ですが、%3 ファイル、%4 になります。ゲームで使わないものを減らしてください。</translation>
    </message>
    <message>
        <source>%1: another program has been saving it for a long time. Let that finish, and try again.</source>
        <translation>%1: ほかのプログラムが長いあいだ保存中です。終わるのを待って、もう一度試してください。</translation>
    </message>
    <message>
        <source>The folder %1 is gone, and cannot be made again. Save the project in another place.</source>
        <translation>フォルダー %1 がなくなっていて、作り直せません。プロジェクトを別の場所に保存してください。</translation>
    </message>
    <message>
        <source>its encoding is not UTF-8, but an older one such as Shift_JIS. Save it again as UTF-8.</source>
        <translation>文字コードが UTF-8 ではなく、Shift_JIS などの古いものです。UTF-8 で保存し直してください。</translation>
    </message>
    <message>
        <source>Empty columns passed over at the left: %1</source>
        <translation>読み飛ばした左側の空の列: %1</translation>
    </message>
    <message>
        <source>Empty rows passed over: %1</source>
        <translation>読み飛ばした空の行: %1</translation>
    </message>
    <message>
        <source>there is no such file. Add it, or change meta.sounds.</source>
        <translation>ファイルがありません。追加するか、meta.sounds を変更してください。</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Collect it</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Get hurt</source>
        <translation>ダメージを受ける</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>勝ち</translation>
    </message>
    <message>
        <source>Go to a map</source>
        <translation>別のマップへ行く</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>スコア</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>マップを選択</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>Walker: falls and jumps</source>
        <translation>歩行キャラ: 落ちる・跳ぶ</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>タイプ</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>As wide as it is</source>
        <translation>幅と同じ</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>Jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Gravity</source>
        <translation>重力</translation>
    </message>
    <message>
        <source>Friction</source>
        <translation>摩擦</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反発</translation>
    </message>
    <message>
        <source>Most at once</source>
        <translation>同時に出る上限</translation>
    </message>
    <message>
        <source>Stays still</source>
        <translation>動かない</translation>
    </message>
    <message>
        <source>Patrols</source>
        <translation>往復する</translation>
    </message>
    <message>
        <source>Chases the player</source>
        <translation>プレイヤーを追う</translation>
    </message>
    <message>
        <source>Wanders</source>
        <translation>うろつく</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>動き</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>範囲</translation>
    </message>
    <message>
        <source>As the map</source>
        <translation>マップに合わせる</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>奥行き</translation>
    </message>
    <message>
        <source>Overhead</source>
        <translation>真上</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平線</translation>
    </message>
    <message>
        <source>Fog at</source>
        <translation>霧の距離</translation>
    </message>
    <message>
        <source>No fog</source>
        <translation>霧なし</translation>
    </message>
    <message>
        <source>Brightness</source>
        <translation>明るさ</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>影</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>表示名</translation>
    </message>
    <message>
        <source>Least</source>
        <translation>最小</translation>
    </message>
    <message>
        <source>Most</source>
        <translation>最大</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>刻み</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>説明</translation>
    </message>
    <message>
        <source>Player 1</source>
        <translation>プレイヤー 1</translation>
    </message>
    <message>
        <source>Player 2</source>
        <translation>プレイヤー 2</translation>
    </message>
    <message>
        <source>Help on screen</source>
        <translation>画面の説明文</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Follows the player</source>
        <translation>プレイヤーを追う</translation>
    </message>
    <message>
        <source>First person</source>
        <translation>一人称</translation>
    </message>
    <message>
        <source>From above, for 2D</source>
        <translation>真上から (2D 用)</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>カメラ</translation>
    </message>
    <message>
        <source>Pause keys</source>
        <translation>一時停止キー</translation>
    </message>
    <message>
        <source>CPU names</source>
        <translation>CPU の名前</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>ラウンド数</translation>
    </message>
    <message>
        <source>Countdown</source>
        <translation>カウントダウン</translation>
    </message>
    <message>
        <source>Lives</source>
        <translation>ライフ</translation>
    </message>
    <message>
        <source>Any device</source>
        <translation>すべての端末</translation>
    </message>
    <message>
        <source>Computers</source>
        <translation>パソコン</translation>
    </message>
    <message>
        <source>Phones and tablets</source>
        <translation>スマートフォンとタブレット</translation>
    </message>
    <message>
        <source>Made for</source>
        <translation>対象の端末</translation>
    </message>
    <message>
        <source>Stick and buttons</source>
        <translation>スティックとボタン</translation>
    </message>
    <message>
        <source>For a walker</source>
        <translation>歩くキャラクターがいるとき</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>タイトル</translation>
    </message>
    <message>
        <source>Start map</source>
        <translation>最初のマップ</translation>
    </message>
    <message>
        <source>main, or else the first</source>
        <translation>main、なければ最初のマップ</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Help for touch</source>
        <translation>タッチ操作の説明</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The code of the language that this is a translation into.</extracomment>
        <translation>ja</translation>
    </message>
    <message>
        <source>This browser is too old for the game. It needs at least Chrome or Edge 105, Firefox 121, or Safari 16.4.</source>
        <translation>このブラウザーは古いため、ゲームを動かせません。Chrome・Edge 105、Firefox 121、Safari 16.4 以降が必要です。</translation>
    </message>
    <message>
        <source>Which of its grids; by default the heights</source>
        <translation>対象のレイヤー。省略すると高さ</translation>
    </message>
    <message>
        <source>Bring a Tiled or LDtk level in as it looks</source>
        <translation>Tiled や LDtk のレベルを見た目のまま取り込む</translation>
    </message>
    <message>
        <source>%1 (slope)</source>
        <translation>%1（坂）</translation>
    </message>
    <message>
        <source>a bridge needs a cell between its banks. Drag from one bank to the other.</source>
        <translation>橋をかけるには、岸と岸の間に 1 マス以上必要です。向こう岸までドラッグしてください。</translation>
    </message>
    <message>
        <source>all %1 floors are in use there. Rub one out first.</source>
        <translation>そこでは %1 枚の床がすべて使われています。先にどれかを消してください。</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translation>橋</translation>
    </message>
    <message>
        <source>Tiles %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>Add a tile layer</source>
        <translation>タイルレイヤーを追加</translation>
    </message>
    <message>
        <source>Delete the layer</source>
        <translation>レイヤーを削除</translation>
    </message>
    <message>
        <source>a tile layer&apos;s tilesets can have %1 tiles in all. Add another layer, or use a smaller tileset.</source>
        <translation>1 枚のタイルレイヤーで使えるタイルは合計 %1 個までです。レイヤーを追加するか、小さいタイルセットを使ってください。</translation>
    </message>
    <message>
        <source>Add a tileset</source>
        <translation>タイルセットを追加</translation>
    </message>
    <message>
        <source>it has %1 materials, and the limit is %2. Remove some.</source>
        <translation>マテリアルが %1 個ありますが、上限は %2 個です。減らしてください。</translation>
    </message>
    <message>
        <source>Add a material</source>
        <translation>マテリアルを追加</translation>
    </message>
    <message>
        <source>Delete the material</source>
        <translation>マテリアルを削除</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>Rub out</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Draw a route</source>
        <translation>ルートを描く</translation>
    </message>
    <message>
        <source>Solid: stops and carries walkers</source>
        <translation>固い: ぶつかる・乗れる</translation>
    </message>
    <message>
        <source>Follow the model&apos;s own shape</source>
        <translation>モデルの形のとおりにする</translation>
    </message>
    <message>
        <source>Box width</source>
        <translation>箱の幅</translation>
    </message>
    <message>
        <source>Box height</source>
        <translation>箱の高さ</translation>
    </message>
    <message>
        <source>Box depth</source>
        <translation>箱の奥行き</translation>
    </message>
    <message>
        <source>Fit the box to its picture</source>
        <translation>箱を見た目に合わせる</translation>
    </message>
    <message>
        <source>Change things</source>
        <translation>配置物を変更</translation>
    </message>
    <message>
        <source>%1 names frame %2, and the sprite &quot;%3&quot; has %4, counted from 0. Pick its tile again.</source>
        <translation>%1 はコマ %2 を指していますが、スプライト「%3」のコマは %4 個です（0 から数えます）。タイルを選び直してください。</translation>
    </message>
    <message>
        <source>The tileset &quot;%1&quot; has no image file, and was passed over.</source>
        <translation>タイルセット「%1」には画像ファイルがないので読み飛ばしました。</translation>
    </message>
    <message>
        <source>it has too many different tiles for one game. Import it in parts.</source>
        <translation>タイルの種類が多すぎます。分けて取り込んでください。</translation>
    </message>
    <message>
        <source>it has no layer &quot;%1&quot; to make walls of. Choose from: %2</source>
        <translation>壁にするレイヤー「%1」がありません。次から選んでください: %2</translation>
    </message>
    <message>
        <source>its images have too many pixels for one game. Use fewer or smaller tilesets.</source>
        <translation>画像のピクセル数が多すぎます。タイルセットを減らすか小さくしてください。</translation>
    </message>
    <message>
        <source>its tiles are %1 × %2 pixels. Each side must be from 1 to %3.</source>
        <translation>タイルが %1 × %2 ピクセルです。各辺は 1 から %3 までにしてください。</translation>
    </message>
    <message>
        <source>it has too many tiles for one game. Import it in parts.</source>
        <translation>タイルが多すぎます。分けて取り込んでください。</translation>
    </message>
    <message>
        <source>it uses the tile %1, which none of its tilesets has. Open it in Tiled, and save it again.</source>
        <translation>どのタイルセットにもないタイル %1 を使っています。Tiled で開いて保存し直してください。</translation>
    </message>
    <message>
        <source>its orientation is &quot;%1&quot;. Only orthogonal maps can be imported.</source>
        <translation>マップの向きが「%1」です。取り込めるのは直交（orthogonal）のマップだけです。</translation>
    </message>
    <message>
        <source>true, false or &quot;shape&quot;</source>
        <translation>true、false、&quot;shape&quot; のどれか</translation>
    </message>
    <message>
        <source>a width, a height and a depth in rule units, in [ ]</source>
        <translation>[ ] で囲んだ幅・高さ・奥行き（ルール単位）</translation>
    </message>
    <message>
        <source>Follows its route</source>
        <translation>ルートをたどる</translation>
    </message>
    <message>
        <source>its %1 layers come to %2 cells, and the limit is %3. Make the map smaller, or remove a layer.</source>
        <translation>%1 枚のレイヤーで合計 %2 マスになりますが、上限は %3 マスです。マップを小さくするか、レイヤーを減らしてください。</translation>
    </message>
    <message numerus="yes">
        <source>row %1, column 1: this layer has %n row(s), and the map has %2. Make every layer the same size.</source>
        <translation>
            <numerusform>%1 行 1 列: このレイヤーは %n 行ですが、マップは %2 行です。すべてのレイヤーを同じ大きさにしてください。</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2 is &quot;%3&quot;, and there is no such material. Use 0 for the level colours.</source>
        <translation>%1 行 %2 列は「%3」ですが、そのマテリアルはありません。段の色にするなら 0 です。</translation>
    </message>
    <message>
        <source>row %1, column %2 is &quot;%3&quot;, and there is no such tile. Use 0 for none.</source>
        <translation>%1 行 %2 列は「%3」ですが、そのタイルはありません。何も置かないなら 0 です。</translation>
    </message>
    <message>
        <source>a row of numbers in [ ]</source>
        <translation>[ ] で囲んだ数の行</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 layers, and the limit is %3. Remove some.</source>
        <translation>「%1」のレイヤーは %2 枚ありますが、上限は %3 枚です。減らしてください。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Grass</source>
        <translation>草</translation>
    </message>
    <message>
        <source>Earth</source>
        <translation>土</translation>
    </message>
    <message>
        <source>Path</source>
        <translation>道</translation>
    </message>
    <message>
        <source>Stone</source>
        <translation>石</translation>
    </message>
    <message>
        <source>Brick</source>
        <translation>レンガ</translation>
    </message>
    <message>
        <source>Wood</source>
        <translation>木</translation>
    </message>
    <message>
        <source>Sand</source>
        <translation>砂</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水</translation>
    </message>
    <message>
        <source>Lava</source>
        <translation>溶岩</translation>
    </message>
    <message>
        <source>Ice</source>
        <translation>氷</translation>
    </message>
    <message>
        <source>Pattern</source>
        <translation>模様</translation>
    </message>
    <message>
        <source>Slope: needs no jump</source>
        <translation>坂: ジャンプ不要</translation>
    </message>
    <message>
        <source>Liquid: holds nobody up</source>
        <translation>液体: 上に立てない</translation>
    </message>
    <message>
        <source>Hole: nothing is there</source>
        <translation>穴: 何もない</translation>
    </message>
    <message>
        <source>Grip</source>
        <translation>グリップ</translation>
    </message>
    <message>
        <source>layer &quot;%1&quot;, row %2, column %3: %4</source>
        <translation>レイヤー「%1」の %2 行 %3 列: %4</translation>
    </message>
    <message>
        <source>there is nothing to bridge there. Drag across a gap, a liquid or a hole.</source>
        <translation>橋をかけるものがありません。谷や液体、穴をまたぐようにドラッグしてください。</translation>
    </message>
    <message>
        <source>The project has no map. Add one first.</source>
        <translation>プロジェクトにマップがありません。先に追加してください。</translation>
    </message>
    <message>
        <source>The project has no named event. Add one in the list on the left.</source>
        <translation>プロジェクトにコモンイベントがありません。左の一覧で追加してください。</translation>
    </message>
    <message>
        <source>The project has no kind. Add one in the Kinds tab.</source>
        <translation>プロジェクトに種類がありません。「種類」タブで追加してください。</translation>
    </message>
    <message>
        <source>The project has no sound. Drop one on the window first.</source>
        <translation>プロジェクトにサウンドがありません。先にウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Villager</source>
        <translation>村人</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>看板</translation>
    </message>
    <message>
        <source>Chest</source>
        <translation>宝箱</translation>
    </message>
    <message>
        <source>Key and locked door</source>
        <translation>カギと扉</translation>
    </message>
    <message>
        <source>Switch and gate</source>
        <translation>スイッチと門</translation>
    </message>
    <message>
        <source>Spring</source>
        <translation>ジャンプ台</translation>
    </message>
    <message>
        <source>Checkpoint</source>
        <translation>チェックポイント</translation>
    </message>
    <message>
        <source>Stompable enemy</source>
        <translation>踏んで倒せる敵</translation>
    </message>
    <message>
        <source>Shop</source>
        <translation>お店</translation>
    </message>
    <message>
        <source>Adventure</source>
        <translation>アドベンチャー</translation>
    </message>
    <message>
        <source>People, a shop, a cave and a boss, all made with events.</source>
        <translation>村人、お店、洞くつ、ボス。すべてイベントで作ってあります。</translation>
    </message>
    <message>
        <source>itself</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>the player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Ask “%1”</source>
        <translation>「%1」とたずねる</translation>
    </message>
    <message>
        <source>Say “%1”</source>
        <translation>「%1」と言う</translation>
    </message>
    <message>
        <source>%1 asks “%2”</source>
        <translation>%1が「%2」とたずねる</translation>
    </message>
    <message>
        <source>%1 says “%2”</source>
        <translation>%1が「%2」と言う</translation>
    </message>
    <message>
        <source>the cells from %1 to %2</source>
        <translation>%1 から %2 までのマス</translation>
    </message>
    <message>
        <source>the cell under %1</source>
        <translation>%1 の下のマス</translation>
    </message>
    <message>
        <source>Lower %1 by %2</source>
        <translation>%1を %2 段下げる</translation>
    </message>
    <message>
        <source>Raise %1 by %2</source>
        <translation>%1を %2 段上げる</translation>
    </message>
    <message>
        <source>When it is run:</source>
        <translation>実行されたとき:</translation>
    </message>
    <message>
        <source>Every %1 s</source>
        <translation>%1 秒ごとに</translation>
    </message>
    <message>
        <source>As soon as %1</source>
        <translation>%1 になったとき</translation>
    </message>
    <message>
        <source>%1, if %2</source>
        <translation>%1、%2 なら</translation>
    </message>
    <message>
        <source>%1, only once:</source>
        <translation>%1（一度だけ）:</translation>
    </message>
    <message>
        <source>%1:</source>
        <translation>%1:</translation>
    </message>
    <message>
        <source>Set %1 to %2</source>
        <translation>%1 を %2 にする</translation>
    </message>
    <message>
        <source>Take %2 from %1</source>
        <translation>%1 から %2 を引く</translation>
    </message>
    <message>
        <source>Add %2 to %1</source>
        <translation>%1 に %2 を足す</translation>
    </message>
    <message>
        <source>Always:</source>
        <translation>いつでも:</translation>
    </message>
    <message>
        <source>If %1:</source>
        <translation>%1 なら:</translation>
    </message>
    <message>
        <source>%1 times out of 100:</source>
        <translation>%1% の確率で:</translation>
    </message>
    <message>
        <source>Wait %1 s</source>
        <translation>%1 秒待つ</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>%1 を実行する</translation>
    </message>
    <message>
        <source>Call %1() of game.js</source>
        <translation>game.js の %1() を呼び出す</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 を消す</translation>
    </message>
    <message>
        <source>Hide %1</source>
        <translation>%1 を隠す</translation>
    </message>
    <message>
        <source>Show %1</source>
        <translation>%1 を現す</translation>
    </message>
    <message>
        <source>Spawn a new %1 at %2</source>
        <translation>%2 の位置に %1 を出現させる</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 を %2 の位置へ移す</translation>
    </message>
    <message>
        <source>Have %1 play the clip %2</source>
        <translation>%1 にクリップ %2 を再生させる</translation>
    </message>
    <message>
        <source>Have %1 play its own clips</source>
        <translation>%1 のクリップを元に戻す</translation>
    </message>
    <message>
        <source>Have %1 look like %2</source>
        <translation>%1 の見た目を %2 にする</translation>
    </message>
    <message>
        <source>Give %1 its own look</source>
        <translation>%1 の見た目を元に戻す</translation>
    </message>
    <message>
        <source>Go to %1, at %2</source>
        <translation>%1 の %2 へ移動する</translation>
    </message>
    <message>
        <source>Go to %1</source>
        <translation>%1 へ移動する</translation>
    </message>
    <message>
        <source>Launch the player %1 blocks up</source>
        <translation>プレイヤーを %1 ブロック打ち上げる</translation>
    </message>
    <message>
        <source>Hurt %1 by %2</source>
        <translation>%1 に %2 ダメージを与える</translation>
    </message>
    <message>
        <source>Heal the player by %1</source>
        <translation>プレイヤーを %1 回復する</translation>
    </message>
    <message>
        <source>Play the sound %1</source>
        <translation>効果音 %1 を鳴らす</translation>
    </message>
    <message>
        <source>Play the music %1</source>
        <translation>BGM %1 を流す</translation>
    </message>
    <message>
        <source>Stop the music</source>
        <translation>BGM を止める</translation>
    </message>
    <message>
        <source>Show the picture %1</source>
        <translation>ピクチャ %1 を表示する</translation>
    </message>
    <message>
        <source>Take the picture away</source>
        <translation>ピクチャを消す</translation>
    </message>
    <message>
        <source>Point the camera at %1</source>
        <translation>カメラを %1 に向ける</translation>
    </message>
    <message>
        <source>Shake the camera for %1 s</source>
        <translation>カメラを %1 秒揺らす</translation>
    </message>
    <message>
        <source>If they choose “%1”:</source>
        <translation>「%1」を選んだら:</translation>
    </message>
    <message>
        <source>The map %1</source>
        <translation>マップ %1</translation>
    </message>
    <message>
        <source>%1, on %2</source>
        <translation>%2 の %1</translation>
    </message>
    <message>
        <source>Every %1</source>
        <translation>すべての %1</translation>
    </message>
    <message>
        <source>The material %1</source>
        <translation>マテリアル %1</translation>
    </message>
    <message>
        <source>The named event %1</source>
        <translation>コモンイベント %1</translation>
    </message>
    <message>
        <source>Change the music</source>
        <translation>BGM を変える</translation>
    </message>
    <message>
        <source>The map&apos;s events (%1)…</source>
        <translation>マップのイベント (%1)…</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>BGM</translation>
    </message>
    <message>
        <source>The game&apos;s</source>
        <translation>ゲーム設定と同じ</translation>
    </message>
    <message>
        <source>Your first ad&amp;venture</source>
        <translation>はじめてのアドベンチャー(&amp;V)</translation>
    </message>
    <message>
        <source>%1 has two things with the id &quot;%2&quot;, and events find only the first. Change one.</source>
        <translation>%1 に ID が「%2」の配置物が 2 つあり、イベントは最初のものしか見つけられません。どちらかを変えてください。</translation>
    </message>
    <message>
        <source>%1 names the thing &quot;%2&quot;, which no map has. Pick another.</source>
        <translation>%1 が指定している配置物「%2」は、どのマップにもありません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 names the thing &quot;%2&quot;, which is not on the map &quot;%3&quot;. Pick another.</source>
        <translation>%1 が指定している配置物「%2」は、マップ「%3」にありません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 reads the variable &quot;%2&quot;, which nothing sets, so it is always 0. Set it, or pick another.</source>
        <translation>%1 が使う変数「%2」は、どこでも代入されないため常に 0 です。代入するか、別の変数を選んでください。</translation>
    </message>
    <message>
        <source>%1 calls &quot;%2&quot;, which game.js does not export. Add it, or change the name.</source>
        <translation>%1 が呼び出す「%2」を、game.js はエクスポートしていません。追加するか、名前を変えてください。</translation>
    </message>
    <message>
        <source>%1 names no kind to shoot. Choose one.</source>
        <translation>%1 に、弾にする種類が指定されていません。選んでください。</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>Talking</source>
        <translation>会話</translation>
    </message>
    <message>
        <source>Logic</source>
        <translation>変数と流れ</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>The player</source>
        <translation>プレイヤー</translation>
    </message>
    <message>
        <source>Sight and sound</source>
        <translation>演出</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Its own</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文章</translation>
    </message>
    <message>
        <source>Face</source>
        <translation>顔</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>Say something</source>
        <translation>セリフを言う</translation>
    </message>
    <message>
        <source>Ask, with choices</source>
        <translation>選択肢を出す</translation>
    </message>
    <message>
        <source>Set a variable</source>
        <translation>変数に代入する</translation>
    </message>
    <message>
        <source>Add to a variable</source>
        <translation>変数に足す</translation>
    </message>
    <message>
        <source>If a variable is…</source>
        <translation>変数で条件分岐する</translation>
    </message>
    <message>
        <source>By random chance</source>
        <translation>確率で分岐する</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>確率</translation>
    </message>
    <message>
        <source>Wait</source>
        <translation>待つ（ウェイト）</translation>
    </message>
    <message>
        <source>Run a named event</source>
        <translation>コモンイベントを実行する</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Call a function of game.js</source>
        <translation>game.js の関数を呼び出す</translation>
    </message>
    <message>
        <source>Function</source>
        <translation>関数</translation>
    </message>
    <message>
        <source>Remove a thing</source>
        <translation>配置物を消す</translation>
    </message>
    <message>
        <source>Hide a thing</source>
        <translation>配置物を隠す</translation>
    </message>
    <message>
        <source>Show a hidden thing</source>
        <translation>隠した配置物を現す</translation>
    </message>
    <message>
        <source>Spawn a new thing</source>
        <translation>新しい配置物を出現させる</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>At</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Move a thing or the player</source>
        <translation>配置物やプレイヤーを移す</translation>
    </message>
    <message>
        <source>To</source>
        <translation>どこまで</translation>
    </message>
    <message>
        <source>Play a clip</source>
        <translation>クリップを再生する</translation>
    </message>
    <message>
        <source>Change a look</source>
        <translation>見た目を変える</translation>
    </message>
    <message>
        <source>Looks like</source>
        <translation>見た目</translation>
    </message>
    <message>
        <source>Raise or lower marked cells</source>
        <translation>目印のマスを上げ下げする</translation>
    </message>
    <message>
        <source>From</source>
        <translation>どこから</translation>
    </message>
    <message>
        <source>Only that cell</source>
        <translation>そのマスだけ</translation>
    </message>
    <message>
        <source>Up by</source>
        <translation>上げる高さ</translation>
    </message>
    <message>
        <source>Go to a map, as a door</source>
        <translation>マップを移動する（ドア）</translation>
    </message>
    <message>
        <source>Its start</source>
        <translation>スタート位置</translation>
    </message>
    <message>
        <source>Launch the player upward</source>
        <translation>プレイヤーを打ち上げる</translation>
    </message>
    <message>
        <source>Hurt</source>
        <translation>ダメージを与える</translation>
    </message>
    <message>
        <source>Heal the player</source>
        <translation>プレイヤーを回復する</translation>
    </message>
    <message>
        <source>Set a checkpoint, and save</source>
        <translation>チェックポイントにしてセーブする</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>セーブする</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>ゲームクリア</translation>
    </message>
    <message>
        <source>Lose the game</source>
        <translation>ゲームオーバー</translation>
    </message>
    <message>
        <source>Play a sound</source>
        <translation>効果音を鳴らす</translation>
    </message>
    <message>
        <source>Show a picture</source>
        <translation>ピクチャを表示する</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>ピクチャ</translation>
    </message>
    <message>
        <source>Point the camera</source>
        <translation>カメラを向ける</translation>
    </message>
    <message>
        <source>Shake the camera</source>
        <translation>カメラを揺らす</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has %2 choices. Give it from 1 to %3.</source>
        <translation>「%1」の選択肢は %2 個です。1〜%3 個にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no action. It must be an object with one of: %2.</source>
        <translation>「%1」はアクションではありません。次のどれかを持つオブジェクトにしてください: %2。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is several actions at once: %2. Give each its own { }.</source>
        <translation>「%1」に複数のアクションが入っています: %2。1 つずつ { } で囲んでください。</translation>
    </message>
    <message>
        <source>When the map is entered</source>
        <translation>マップに入ったとき</translation>
    </message>
    <message>
        <source>When the player touches it</source>
        <translation>プレイヤーが触れたとき</translation>
    </message>
    <message>
        <source>When the player talks to it</source>
        <translation>プレイヤーが話しかけたとき</translation>
    </message>
    <message>
        <source>When the player lands on it</source>
        <translation>プレイヤーが踏んだとき</translation>
    </message>
    <message>
        <source>When it is hit</source>
        <translation>攻撃が当たったとき</translation>
    </message>
    <message>
        <source>When it is defeated</source>
        <translation>倒されたとき</translation>
    </message>
    <message>
        <source>Every so often</source>
        <translation>一定の時間ごと</translation>
    </message>
    <message>
        <source>As soon as a variable is…</source>
        <translation>変数が条件を満たしたとき</translation>
    </message>
    <message>
        <source>Every</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Begins</source>
        <translation>きっかけ</translation>
    </message>
    <message>
        <source>Only once</source>
        <translation>一度だけ</translation>
    </message>
    <message>
        <source>A swing</source>
        <translation>振る</translation>
    </message>
    <message>
        <source>A shot</source>
        <translation>撃つ</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>攻撃</translation>
    </message>
    <message>
        <source>It shoots</source>
        <translation>弾</translation>
    </message>
    <message>
        <source>Choose a kind</source>
        <translation>種類を選んでください</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>届く距離</translation>
    </message>
    <message>
        <source>As usual</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Aims at the nearest foe</source>
        <translation>いちばん近い相手をねらう</translation>
    </message>
    <message>
        <source>Finds its way round walls</source>
        <translation>壁を回り込む</translation>
    </message>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>アイコン</translation>
    </message>
    <message>
        <source>Hidden while it is 0</source>
        <translation>0 のあいだは隠す</translation>
    </message>
    <message>
        <source>Border and name</source>
        <translation>枠と名前</translation>
    </message>
    <message>
        <source>Title picture</source>
        <translation>タイトル画像</translation>
    </message>
    <message>
        <source>It has no texture. To give it one, import it together with an image such as %1.</source>
        <translation>テクスチャがありません。付けるには、%1 などの画像と一緒にインポートしてください。</translation>
    </message>
    <message>
        <source>it holds only clips, and it is not clear whose they are. Import it together with its character, or select that in the Assets tab first.</source>
        <translation>クリップだけのファイルで、どのキャラクターのものかわかりません。キャラクターと一緒にインポートするか、先に「アセット」タブで選んでください。</translation>
    </message>
    <message>
        <source>It joined no character: %1</source>
        <translation>どのキャラクターにも結合していません: %1</translation>
    </message>
    <message>
        <source>Drop unused clips</source>
        <translation>使っていないクリップを削除</translation>
    </message>
    <message>
        <source>%1 (guessed)</source>
        <translation>%1（推測）</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>パーツ</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>待機</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>歩き</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>走り</translation>
    </message>
    <message>
        <source>Jumping</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>Falling</source>
        <translation>落下中</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>攻撃中</translation>
    </message>
    <message>
        <source>Getting hurt</source>
        <translation>被ダメージ</translation>
    </message>
    <message>
        <source>its layers hold too many pixels. Flatten them, or make them smaller.</source>
        <translation>レイヤーのピクセルが多すぎます。レイヤーを統合するか、小さくしてください。</translation>
    </message>
    <message>
        <source>A layer&apos;s blend mode is drawn as Normal. To keep it, flatten the layers.</source>
        <translation>一部のレイヤーの合成モードは「通常」として描きました。保つにはレイヤーを統合してください。</translation>
    </message>
    <message>
        <source>its clips move bones that the character lacks: %1. Export them from the same skeleton.</source>
        <translation>キャラクターにないボーンをクリップが動かしています: %1。同じスケルトンからエクスポートしてください。</translation>
    </message>
    <message>
        <source>Took the clips of %1: %2.</source>
        <translation>%1 のクリップを取り込みました: %2。</translation>
    </message>
    <message>
        <source>It has no clips, so it was given Tsumiki&apos;s own idle, walk, run and jump.</source>
        <translation>クリップがないため、Tsumiki の待機、歩き、走り、ジャンプを付けました。</translation>
    </message>
    <message>
        <source>It has no bones called %1, so the clips move it without them.</source>
        <translation>ボーン %1 がないため、クリップはそれを除いて動きます。</translation>
    </message>
    <message>
        <source>it has no frames</source>
        <translation>コマがありません</translation>
    </message>
    <message>
        <source>its %1 frames of %2 × %3 pixels are too many for one sheet. Make them smaller or fewer.</source>
        <translation>%2 × %3 ピクセルのコマが %1 個あり、1 枚のシートに収まりません。小さくするか、減らしてください。</translation>
    </message>
    <message>
        <source>the project has no room for its sheet. Remove another asset.</source>
        <translation>プロジェクトにこのシートの空きがありません。ほかのアセットを削除してください。</translation>
    </message>
    <message>
        <source>Made a sprite of its frames: %1.</source>
        <translation>%1 個のコマからスプライトを作りました。</translation>
    </message>
    <message>
        <source>only %1 can read it. Export it from there as %2.</source>
        <translation>これは %1 でしか読めません。そこから %2 でエクスポートしてください。</translation>
    </message>
    <message>
        <source>its voxels make too many faces. Split the scene into several files.</source>
        <translation>ボクセルの面が多すぎます。シーンを複数のファイルに分けてください。</translation>
    </message>
    <message>
        <source>Author: %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>Licence: %1</source>
        <translation>ライセンス: %1</translation>
    </message>
    <message>
        <source>Who may use it: %1</source>
        <translation>使用できる人: %1</translation>
    </message>
    <message>
        <source>Commercial use: %1</source>
        <translation>商用利用: %1</translation>
    </message>
    <message>
        <source>Violence: %1</source>
        <translation>暴力表現: %1</translation>
    </message>
    <message>
        <source>Sexual content: %1</source>
        <translation>性的表現: %1</translation>
    </message>
    <message>
        <source>Redistribution, which sharing a game is: %1</source>
        <translation>再配布（ゲームの公開を含む）: %1</translation>
    </message>
    <message>
        <source>Modification: %1</source>
        <translation>改変: %1</translation>
    </message>
    <message>
        <source>Credit: %1</source>
        <translation>クレジット表記: %1</translation>
    </message>
    <message>
        <source>allowed</source>
        <translation>可</translation>
    </message>
    <message>
        <source>not allowed</source>
        <translation>不可</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>数値</translation>
    </message>
    <message>
        <source>The tag &quot;%1&quot; was left out, since the atlas lacks frames of it.</source>
        <translation>タグ「%1」は、アトラスにコマが足りないため除きました。</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>向きの補正</translation>
    </message>
    <message>
        <source>A column for each direction</source>
        <translation>向きごとに 1 列</translation>
    </message>
    <message>
        <source>Admit the sounds as music, which is streamed</source>
        <translation>音声を BGM として取り込み、ストリーミング再生します</translation>
    </message>
    <message>
        <source>At %1 Hz it will sound dull. Remove another asset to make room.</source>
        <translation>%1 Hz ではこもった音になります。ほかのアセットを削除して空きを作ってください。</translation>
    </message>
    <message>
        <source>At %1 Hz it will sound dull. If it is a song, import it as music (--music), which loses nothing.</source>
        <translation>%1 Hz ではこもった音になります。曲であれば BGM として取り込む（--music）と、音質が落ちません。</translation>
    </message>
    <message>
        <source>Show “%1” at %2</source>
        <translation>%2の位置に「%1」を表示する</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Your own</source>
        <translation>カスタム</translation>
    </message>
    <message>
        <source>Plain</source>
        <translation>シンプル</translation>
    </message>
    <message>
        <source>Forgiving</source>
        <translation>やさしめ</translation>
    </message>
    <message>
        <source>Nimble, with a double jump</source>
        <translation>身軽（2段ジャンプ）</translation>
    </message>
    <message>
        <source>Heavy</source>
        <translation>重め</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼</translation>
    </message>
    <message>
        <source>Sunset</source>
        <translation>夕方</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞窟</translation>
    </message>
    <message>
        <source>Import a song as music (--music), remove a sound, or import a large one with fitting (--fit).</source>
        <translation>曲は BGM として取り込む（--music）か、音声を削除するか、大きい音声を自動調整（--fit）で取り込んでください。</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which is music, and is not heard as a sound. Pick another.</source>
        <translation>%1 の「%2」は BGM なので、効果音としては鳴りません。ほかの音声を選んでください。</translation>
    </message>
    <message>
        <source>Sparkle</source>
        <translation>キラキラ</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>土ぼこり</translation>
    </message>
    <message>
        <source>Splash</source>
        <translation>水しぶき</translation>
    </message>
    <message>
        <source>Puff</source>
        <translation>けむり</translation>
    </message>
    <message>
        <source>Show a small effect</source>
        <translation>エフェクトを表示</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>エフェクト</translation>
    </message>
    <message>
        <source>Spins</source>
        <translation>回転の速さ</translation>
    </message>
    <message>
        <source>Bobs by</source>
        <translation>上下にゆれる幅</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>光の色</translation>
    </message>
    <message>
        <source>Lights as far as</source>
        <translation>光の届く距離</translation>
    </message>
    <message>
        <source>Vanishes with</source>
        <translation>消えるときの演出</translation>
    </message>
    <message>
        <source>Jump after a ledge</source>
        <translation>足場を離れた後の猶予</translation>
    </message>
    <message>
        <source>Jump before landing</source>
        <translation>着地前の先行入力</translation>
    </message>
    <message>
        <source>A tap is a short hop</source>
        <translation>短く押すと小ジャンプ</translation>
    </message>
    <message>
        <source>Jumps in the air</source>
        <translation>空中ジャンプの回数</translation>
    </message>
    <message>
        <source>Time to full speed</source>
        <translation>最高速までの時間</translation>
    </message>
    <message>
        <source>Running speed</source>
        <translation>ダッシュの速さ</translation>
    </message>
    <message>
        <source>In the shade</source>
        <translation>日陰の色</translation>
    </message>
    <message>
        <source>The same</source>
        <translation>同じ色</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距離</translation>
    </message>
    <message>
        <source>Height of the view</source>
        <translation>表示範囲の高さ</translation>
    </message>
    <message>
        <source>Looks down by</source>
        <translation>見下ろす角度</translation>
    </message>
    <message>
        <source>Q and R turn it by</source>
        <translation>Q・R で回す角度</translation>
    </message>
    <message>
        <source>Glides</source>
        <translation>なめらかに追う</translation>
    </message>
    <message>
        <source>The wheel zooms</source>
        <translation>ホイールでズーム</translation>
    </message>
    <message>
        <source>Landing</source>
        <translation>着地</translation>
    </message>
    <message>
        <source>Stepping</source>
        <translation>足音</translation>
    </message>
    <message>
        <source>Splashing</source>
        <translation>水に入る</translation>
    </message>
    <message>
        <source>Being hit</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Collecting</source>
        <translation>拾う</translation>
    </message>
    <message>
        <source>Diorama: turns in steps</source>
        <translation>ジオラマ（段階的に回転）</translation>
    </message>
    <message>
        <source>From the side</source>
        <translation>横から</translation>
    </message>
    <message>
        <source>Shading and small effects</source>
        <translation>陰影とエフェクト</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>マス目の線</translation>
    </message>
    <message>
        <source>Only with no shading</source>
        <translation>陰影がないときだけ</translation>
    </message>
    <message>
        <source>How long to search at most; by default 30</source>
        <translation>探索する時間の上限（秒）。省略時は 30</translation>
    </message>
    <message>
        <source>The seed of the random numbers; by default 0</source>
        <translation>乱数のシード。省略時は 0</translation>
    </message>
    <message>
        <source>A file to write the winning replay to</source>
        <translation>クリアしたリプレイを書き出すファイル</translation>
    </message>
    <message>
        <source>Search for a way to win a game</source>
        <translation>ゲームをクリアする方法を探します</translation>
    </message>
    <message>
        <source>An event of the map %1</source>
        <translation>マップ %1 のイベント</translation>
    </message>
    <message>
        <source>%1 needs %2, and the most found was %3.</source>
        <translation>%1には %2 が必要ですが、見つかったのは最大で %3 でした。</translation>
    </message>
    <message>
        <source>%1 needs %2, and the least found was %3.</source>
        <translation>%1には %2 が必要ですが、見つかったのは最小で %3 でした。</translation>
    </message>
    <message>
        <source>%1 needs %2, which no try brought about.</source>
        <translation>%1には %2 が必要ですが、どの試行でもそうなりませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>A trap at %1: from its %n cell(s), no way was found to win, die or leave.</source>
        <translation>
            <numerusform>%1で詰みます。この %n マスからは、クリアする方法も、ミスになる方法も、出る方法も見つかりませんでした。</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 was never reached.</source>
        <translation>%1には、たどり着けませんでした。</translation>
    </message>
    <message>
        <source>%1 starts hidden, and was never reached.</source>
        <translation>%1は最初は非表示で、たどり着けませんでした。</translation>
    </message>
    <message>
        <source>%1 was never reached. The nearest try was %2 across from it, and %3 below.</source>
        <translation>%1には、たどり着けませんでした。いちばん近づけたのは、%2離れた%3下の場所です。</translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s)</source>
        <translation>
            <numerusform>%n マス</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n block(s)</source>
        <translation>
            <numerusform>%n ブロック</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1, column %2 of %3</source>
        <translation>%3 の %1 行 %2 列</translation>
    </message>
    <message>
        <source>row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>The %1 at %2</source>
        <translation>%2の「%1」</translation>
    </message>
    <message numerus="yes">
        <source>There are %n more like that.</source>
        <translation>
            <numerusform>同様のものが、ほかに %n 件あります。</numerusform>
        </translation>
    </message>
    <message>
        <source>It got as far as %1.</source>
        <translation>%1まで進めました。</translation>
    </message>
    <message>
        <source>The playtester cannot follow the rules in %1, so it says nothing about this game.</source>
        <translation>自動テストプレイは %1 のルールを追えないため、このゲームについては判定しません。</translation>
    </message>
    <message>
        <source>The playtester cannot follow rigid bodies (%1), so it says nothing about this game.</source>
        <translation>自動テストプレイは剛体（%1）を追えないため、このゲームについては判定しません。</translation>
    </message>
    <message>
        <source>It can be won. The run that was found takes %1 s.</source>
        <translation>クリアできます。見つかったプレイは %1 秒です。</translation>
    </message>
    <message>
        <source>There is nobody to play: the start map needs a walker whose role is Player 1.</source>
        <translation>操作するキャラクターがいません。開始マップに、役割がプレイヤー 1 の歩く配置物を置いてください。</translation>
    </message>
    <message>
        <source>Cancelled before a way to win was found.</source>
        <translation>クリアする方法が見つかる前に中止しました。</translation>
    </message>
    <message>
        <source>Nothing in this game wins it. Give a thing the touch “Win”, or an event that wins.</source>
        <translation>このゲームにはクリア条件がありません。触れるとクリアになる配置物か、クリアにするイベントを作ってください。</translation>
    </message>
    <message>
        <source>No way found in %1 s.</source>
        <translation>%1 秒では、クリアする方法が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Slice</source>
        <translation>切り分け</translation>
    </message>
    <message>
        <source>Slicing…</source>
        <translation>切り分けています…</translation>
    </message>
    <message>
        <source>%1 was not sliced.</source>
        <translation>%1 は切り分けていません。</translation>
    </message>
    <message>
        <source>it is shorter than a millisecond, so nothing would be heard. Choose another sound.</source>
        <translation>1 ミリ秒より短いため、何も聞こえません。別のサウンドを選んでください。</translation>
    </message>
    <message>
        <source>Marked as music, which is streamed, so that it keeps its quality.</source>
        <translation>音質を落とさないよう、ストリーミング再生する BGM にしました。</translation>
    </message>
    <message>
        <source>the project has a map &quot;%1&quot; already, which is not from this level. Choose another name.</source>
        <translation>プロジェクトにはすでにマップ「%1」があり、このレベルから作ったものではありません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; was updated, and keeps what was done to it in the studio.</source>
        <translation>マップ「%1」を更新しました。スタジオで編集した内容は残っています。</translation>
    </message>
    <message>
        <source>These are no longer in the level, and stay on &quot;%1&quot; because they were edited or an event names them: %2</source>
        <translation>次の配置物はレベルからなくなりましたが、編集されているかイベントから指定されているため「%1」に残しました: %2</translation>
    </message>
    <message>
        <source>with what was painted in the studio, it would have more than %1 tile layers. Remove some.</source>
        <translation>スタジオで描いた分と合わせると、タイルレイヤーが %1 枚を超えます。いくつか削除してください。</translation>
    </message>
    <message>
        <source>An event has too many questions and conditions inside one another. Move the inner ones into a named event, and run that.</source>
        <translation>イベントの質問や条件分岐の入れ子が深すぎます。内側の部分をコモンイベントに移して、それを呼び出してください。</translation>
    </message>
    <message>
        <source>%1 is not a name that a game&apos;s file can have. Rename it.</source>
        <translation>%1 はゲームのファイルに使えない名前です。名前を変えてください。</translation>
    </message>
    <message>
        <source>Waiting for the save to finish…</source>
        <translation>保存が終わるのを待っています…</translation>
    </message>
    <message>
        <source>Reading the project&apos;s folder…</source>
        <translation>プロジェクトのフォルダーを読み込んでいます…</translation>
    </message>
    <message>
        <source>A screen to draw over the frame, or only the HUD</source>
        <translation>フレームの上に描く画面。または HUD だけ</translation>
    </message>
    <message>
        <source>This game has no looks screen, since project.json has no meta.looks.</source>
        <translation>project.json に meta.looks がないため、このゲームに着せ替え画面はありません。</translation>
    </message>
    <message>
        <source>No message is open at that tick. Check --ticks and --inputs.</source>
        <translation>そのティックでは、メッセージが開いていません。--ticks と --inputs を確認してください。</translation>
    </message>
    <message>
        <source>Send a signal, with its sound</source>
        <translation>合図を送り、その音を鳴らす</translation>
    </message>
    <message>
        <source>Only if the player can be hurt</source>
        <translation>プレイヤーが無敵でないときだけ</translation>
    </message>
    <message>
        <source>Send the signal %1, if the player can be hurt</source>
        <translation>プレイヤーが無敵でなければ、合図 %1 を送る</translation>
    </message>
    <message>
        <source>Send the signal %1</source>
        <translation>合図 %1 を送る</translation>
    </message>
    <message>
        <source>The project is now in format %1, which an earlier Tsumiki cannot open. The old files are kept in its folder, as %2.</source>
        <translation>プロジェクトを形式 %1 で保存しました。以前の Tsumiki では開けません。保存前の状態は、同じフォルダーの %2 に残してあります。</translation>
    </message>
    <message>
        <source>What was being previewed has moved, or is gone. Press Preview again.</source>
        <translation>プレビューしていたものが、移動したか、なくなりました。もう一度「プレビュー」を押してください。</translation>
    </message>
    <message>
        <source>The whole game</source>
        <translation>ゲーム全体</translation>
    </message>
    <message>
        <source>Pushable: slides a block at a time</source>
        <translation>押せる: 1 ブロックずつ動く</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translation>カットシーン</translation>
    </message>
    <message>
        <source>Companion</source>
        <translation>仲間</translation>
    </message>
    <message>
        <source>Timed challenge</source>
        <translation>タイムアタック</translation>
    </message>
    <message>
        <source>Block puzzle</source>
        <translation>ブロックのパズル</translation>
    </message>
    <message>
        <source>Boss with two phases</source>
        <translation>2 段階のボス</translation>
    </message>
    <message>
        <source>%1 names a frame that the sprite &quot;%2&quot; does not have. Pick another.</source>
        <translation>%1 が指定しているコマは、スプライト「%2」にありません。別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 has a mistake in &quot;%2&quot;, at character %3. %4</source>
        <translation>%1 の「%2」は、%3 文字目にまちがいがあります。%4</translation>
    </message>
    <message>
        <source>Faces, for messages</source>
        <translation>顔グラフィック</translation>
    </message>
    <message>
        <source>If</source>
        <translation>条件</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>表示する条件</translation>
    </message>
    <message>
        <source>%1: “%2”</source>
        <translation>%1:『%2』</translation>
    </message>
    <message>
        <source>Repeat in a loop, while…</source>
        <translation>条件を満たす間ループする</translation>
    </message>
    <message>
        <source>While</source>
        <translation>続ける条件</translation>
    </message>
    <message>
        <source>Again and again:</source>
        <translation>ずっと繰り返す:</translation>
    </message>
    <message>
        <source>While %1:</source>
        <translation>%1 の間、繰り返す:</translation>
    </message>
    <message>
        <source>Play a scene (a cutscene)</source>
        <translation>シーン（イベントシーン）を再生する</translation>
    </message>
    <message>
        <source>A scene:</source>
        <translation>シーン:</translation>
    </message>
    <message>
        <source>At the same time</source>
        <translation>同時に実行する</translation>
    </message>
    <message>
        <source>At the same time:</source>
        <translation>同時に:</translation>
    </message>
    <message>
        <source>With</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Run %1, with %2</source>
        <translation>%1 を実行する（%2）</translation>
    </message>
    <message>
        <source>Stop this event</source>
        <translation>イベントを中断する</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>注釈を書く</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>注釈</translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation>注釈: %1</translation>
    </message>
    <message>
        <source>Wait until it is there</source>
        <translation>着くまで待つ</translation>
    </message>
    <message>
        <source>Walk to a place</source>
        <translation>歩かせる</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>だれが</translation>
    </message>
    <message>
        <source>Have %1 walk to %2</source>
        <translation>%1 を %2 まで歩かせる</translation>
    </message>
    <message>
        <source>Have %1 walk to %2, without waiting</source>
        <translation>%1 を %2 まで歩かせる（待たない）</translation>
    </message>
    <message>
        <source>Turn to face</source>
        <translation>向きを変える</translation>
    </message>
    <message>
        <source>Toward</source>
        <translation>どちらへ</translation>
    </message>
    <message>
        <source>Have %1 turn to %2</source>
        <translation>%1 を %2 の方へ向かせる</translation>
    </message>
    <message>
        <source>Follow the player, as a companion</source>
        <translation>仲間にする（ついて来る）</translation>
    </message>
    <message>
        <source>Have %1 follow the player</source>
        <translation>%1 をプレイヤーについて来させる</translation>
    </message>
    <message>
        <source>Stop following</source>
        <translation>仲間から外す</translation>
    </message>
    <message>
        <source>Have %1 stop following</source>
        <translation>%1 を仲間から外す</translation>
    </message>
    <message>
        <source>Walking and companions</source>
        <translation>歩く・仲間</translation>
    </message>
    <message>
        <source>Wait until it is done</source>
        <translation>終わるまで待つ</translation>
    </message>
    <message>
        <source>%1, over %2 s</source>
        <translation>%1（%2 秒かけて）</translation>
    </message>
    <message>
        <source>%1, over %2 s, without waiting</source>
        <translation>%1（%2 秒かけて、待たずに進む）</translation>
    </message>
    <message>
        <source>Surprise</source>
        <translation>びっくり</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>はてな</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Musical note</source>
        <translation>音符</translation>
    </message>
    <message>
        <source>Anger</source>
        <translation>怒り</translation>
    </message>
    <message>
        <source>Sweat</source>
        <translation>汗</translation>
    </message>
    <message>
        <source>Sleep</source>
        <translation>眠り</translation>
    </message>
    <message>
        <source>Silence</source>
        <translation>沈黙</translation>
    </message>
    <message>
        <source>Idea</source>
        <translation>ひらめき</translation>
    </message>
    <message>
        <source>Balloon</source>
        <translation>ふきだし</translation>
    </message>
    <message>
        <source>Fading</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Sliding, at the left</source>
        <translation>左側でスライド</translation>
    </message>
    <message>
        <source>Sliding, at the right</source>
        <translation>右側でスライド</translation>
    </message>
    <message>
        <source>Sliding, at the top</source>
        <translation>上側でスライド</translation>
    </message>
    <message>
        <source>Sliding, at the bottom</source>
        <translation>下側でスライド</translation>
    </message>
    <message>
        <source>Comes or goes by</source>
        <translation>出入りのしかた</translation>
    </message>
    <message>
        <source>Play a jingle</source>
        <translation>ジングル（ME）を鳴らす</translation>
    </message>
    <message>
        <source>Play the jingle %1</source>
        <translation>ジングル %1 を鳴らす</translation>
    </message>
    <message>
        <source>Change the ambient sound</source>
        <translation>環境音（BGS）を変える</translation>
    </message>
    <message>
        <source>Stop the ambient sound</source>
        <translation>環境音を止める</translation>
    </message>
    <message>
        <source>Play the ambient sound %1</source>
        <translation>環境音 %1 を流す</translation>
    </message>
    <message>
        <source>Take picture number %1 away</source>
        <translation>%1 番のピクチャを消す</translation>
    </message>
    <message>
        <source>Show the picture %1 as number %2</source>
        <translation>ピクチャ %1 を %2 番に表示する</translation>
    </message>
    <message>
        <source>Its number</source>
        <translation>番号</translation>
    </message>
    <message>
        <source>Right of the middle</source>
        <translation>中央から右へ</translation>
    </message>
    <message>
        <source>Below the middle</source>
        <translation>中央から下へ</translation>
    </message>
    <message>
        <source>Out, to black</source>
        <translation>アウト（暗くする）</translation>
    </message>
    <message>
        <source>Back in</source>
        <translation>イン（戻す）</translation>
    </message>
    <message>
        <source>Fade out or in</source>
        <translation>フェードアウト・フェードイン</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>フェード</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>フェードアウトする</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>フェードインする</translation>
    </message>
    <message>
        <source>Tint the screen</source>
        <translation>画面の色調を変える</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>強さ</translation>
    </message>
    <message>
        <source>Clear the tint</source>
        <translation>画面の色調を戻す</translation>
    </message>
    <message>
        <source>Tint the screen %1 at %2%</source>
        <translation>画面の色調を %1、%2% にする</translation>
    </message>
    <message>
        <source>Emote, with a balloon</source>
        <translation>ふきだしアイコンを出す</translation>
    </message>
    <message>
        <source>Show “%1” over %2, and wait</source>
        <translation>%2の上に「%1」を出して待つ</translation>
    </message>
    <message>
        <source>Show “%1” over %2</source>
        <translation>%2の上に「%1」を出す</translation>
    </message>
    <message>
        <source>If they choose “%1”, offered while %2:</source>
        <translation>「%1」を選んだら（%2 のときだけ表示）:</translation>
    </message>
    <message>
        <source>Have the player type a name or a text</source>
        <translation>名前や文字を入力してもらう</translation>
    </message>
    <message>
        <source>Have the player type %1</source>
        <translation>%1 を入力してもらう</translation>
    </message>
    <message>
        <source>Ask “%2”, and have the player type %1</source>
        <translation>「%2」とたずねて、%1 を入力してもらう</translation>
    </message>
    <message>
        <source>the code of a key, such as &quot;KeyQ&quot; or &quot;Digit1&quot;</source>
        <translation>&quot;KeyQ&quot; や &quot;Digit1&quot; のようなキーのコード</translation>
    </message>
    <message>
        <source>When a key is pressed</source>
        <translation>キーが押されたとき</translation>
    </message>
    <message>
        <source>When %1 is pressed</source>
        <translation>%1 が押されたとき</translation>
    </message>
    <message>
        <source>This number is too large. The greatest is %1.</source>
        <translation>数値が大きすぎます。最大は %1 です。</translation>
    </message>
    <message>
        <source>More than %1 brackets are inside one another. Put a part in a variable.</source>
        <translation>かっこの入れ子が %1 段を超えています。一部を変数に入れてください。</translation>
    </message>
    <message>
        <source>Write == to compare two values.</source>
        <translation>2 つの値を比べるには == と書きます。</translation>
    </message>
    <message>
        <source>Write the words and, or and not, with a space on each side.</source>
        <translation>and、or、not という単語を、前後に空白を入れて書いてください。</translation>
    </message>
    <message>
        <source>A number, a variable or a &quot;text&quot; is missing here.</source>
        <translation>ここに数値、変数、&quot;文字列&quot; のどれかが必要です。</translation>
    </message>
    <message>
        <source>This bracket closes nothing. Remove it.</source>
        <translation>このかっこには、対になる開きかっこがありません。削除してください。</translation>
    </message>
    <message>
        <source>An operator such as + is missing here. A name with spaces or signs in it goes in `backquotes`.</source>
        <translation>ここに + などの演算子が必要です。空白や記号を含む名前は `バッククォート` で囲みます。</translation>
    </message>
    <message>
        <source>A closing bracket is missing here.</source>
        <translation>ここに閉じかっこが必要です。</translation>
    </message>
    <message>
        <source>A closing quotation mark is missing here.</source>
        <translation>ここに閉じる引用符が必要です。</translation>
    </message>
    <message>
        <source>A name such as health is missing after the dot.</source>
        <translation>ドットの後に、health などの名前が必要です。</translation>
    </message>
    <message>
        <source>Only whole numbers can be used. A block is 1000, and a second is 30.</source>
        <translation>使えるのは整数だけです。1 ブロックは 1000、1 秒は 30 です。</translation>
    </message>
    <message>
        <source>Compare two values at a time, as in 1 &lt; a and a &lt; 5.</source>
        <translation>1 &lt; a and a &lt; 5 のように、2 つずつ比べてください。</translation>
    </message>
    <message>
        <source>A thing is needed here: self, player or thing(&quot;id&quot;).</source>
        <translation>ここには配置物が必要です。self、player、thing(&quot;ID&quot;) のどれかを書いてください。</translation>
    </message>
    <message>
        <source>A number is needed here. A text can only be compared, with == or !=.</source>
        <translation>ここには数値が必要です。文字列は == か != で比べることしかできません。</translation>
    </message>
    <message>
        <source>Say what to read of the thing, as in thing(&quot;id&quot;).health.</source>
        <translation>thing(&quot;ID&quot;).health のように、配置物の何を読むかを書いてください。</translation>
    </message>
    <message>
        <source>There is no function &quot;%1&quot;.</source>
        <translation>「%1」という関数はありません。</translation>
    </message>
    <message>
        <source>This can only stand by itself in a text, as in {%1}.</source>
        <translation>これは {%1} のように、文章の中で単独でしか使えません。</translation>
    </message>
    <message>
        <source>Write it as in %1.</source>
        <translation>%1 のように書いてください。</translation>
    </message>
    <message>
        <source>An expression has up to %1 characters. Put a part in a variable.</source>
        <translation>式は %1 文字までです。一部を変数に入れてください。</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 または %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 かつ %2</translation>
    </message>
    <message>
        <source>not %1</source>
        <translation>%1 でない</translation>
    </message>
    <message>
        <source>The least of them</source>
        <translation>いちばん小さい値</translation>
    </message>
    <message>
        <source>The greatest of them</source>
        <translation>いちばん大きい値</translation>
    </message>
    <message>
        <source>The number without its sign</source>
        <translation>絶対値</translation>
    </message>
    <message>
        <source>A random number, from the first to the second</source>
        <translation>1 つ目から 2 つ目までの乱数</translation>
    </message>
    <message>
        <source>How far apart two things are. A block is 1000</source>
        <translation>2 つの配置物の距離。1 ブロックは 1000</translation>
    </message>
    <message>
        <source>A time in ticks, shown as 0:55</source>
        <translation>ティック数を 0:55 の形で表示</translation>
    </message>
    <message>
        <source>The key or button for it, on the player&apos;s device</source>
        <translation>プレイヤーの機器での、その操作のキーやボタン</translation>
    </message>
    <message>
        <source>Slides round corners</source>
        <translation>角をすべって回り込む</translation>
    </message>
    <message>
        <source>Pause at each end</source>
        <translation>端で止まる時間</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>防御力</translation>
    </message>
    <message>
        <source>Shown as a clock: 30 is 0:01</source>
        <translation>時計として表示（30 で 0:01）</translation>
    </message>
    <message>
        <source>an expression in quotes, such as &quot;keys &gt;= 1&quot;</source>
        <translation>&quot;keys &gt;= 1&quot; のような、引用符で囲んだ式</translation>
    </message>
    <message>
        <source>The screen &quot;%1&quot; is not open at that tick. Check --ticks and --inputs.</source>
        <translation>そのティックでは、画面「%1」は開いていません。--ticks と --inputs を確認してください。</translation>
    </message>
    <message>
        <source>This game&apos;s menu has no page &quot;%1&quot;. Choose another screen.</source>
        <translation>このゲームのメニューには「%1」のページがありません。別の画面を選んでください。</translation>
    </message>
    <message numerus="yes">
        <source>%n character(s)</source>
        <translation>
            <numerusform>%n 文字</numerusform>
        </translation>
    </message>
    <message>
        <source>The project has no item. Add one in the Items tab.</source>
        <translation>アイテムがありません。「アイテム」タブで追加してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no price. Type a whole number from 0 to %2, or nothing.</source>
        <translation>「%1」は値段として読めません。0 から %2 までの整数を入力するか、空にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no bonus. Type names and numbers, as in &quot;power +2, guard -1&quot;.</source>
        <translation>「%1」はボーナスとして読めません。「power +2, guard -1」のように、名前と数を入力してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is neither TRUE nor FALSE.</source>
        <translation>「%1」は TRUE でも FALSE でもありません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no list of actions. Copy one from this column, or from the Events tab.</source>
        <translation>「%1」はアクションの並びではありません。この列か「イベント」タブからコピーしてください。</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>値段</translation>
    </message>
    <message>
        <source>Equipped as</source>
        <translation>装備する場所</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>ボーナス</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>使ったとき</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>残る</translation>
    </message>
    <message>
        <source>What the player reads</source>
        <translation>プレイヤーに見せる文</translation>
    </message>
    <message>
        <source>A table can have up to %1 rows.</source>
        <translation>表の行は %1 行までです。</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy some cells first.</source>
        <translation>クリップボードに文字がありません。先にセルをコピーしてください。</translation>
    </message>
    <message>
        <source>Nothing was pasted. Row %1: %2</source>
        <translation>何も貼り付けていません。%1 行目：%2</translation>
    </message>
    <message>
        <source>colours the words after it</source>
        <translation>ここから後ろの文字に色を付けます</translation>
    </message>
    <message>
        <source>ends a colour</source>
        <translation>文字の色を元に戻します</translation>
    </message>
    <message>
        <source>stops the typing for that many seconds</source>
        <translation>その秒数だけ文字送りを止めます</translation>
    </message>
    <message>
        <source>Another variable</source>
        <translation>ほかの変数</translation>
    </message>
    <message>
        <source>Sells</source>
        <translation>売るもの</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>すべてチェック</translation>
    </message>
    <message>
        <source>Tick none</source>
        <translation>チェックをすべて外す</translation>
    </message>
    <message>
        <source>It has no price. Give it one in the Items tab.</source>
        <translation>値段がありません。「アイテム」タブで付けてください。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>絞り込み</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>始まっていない</translation>
    </message>
    <message>
        <source>Give an item</source>
        <translation>アイテムを渡す</translation>
    </message>
    <message>
        <source>Take an item away</source>
        <translation>アイテムを取り上げる</translation>
    </message>
    <message>
        <source>Move a quest on</source>
        <translation>クエストを進める</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Item</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Chest with an item</source>
        <translation>アイテム入りの宝箱</translation>
    </message>
    <message>
        <source>Enemy that drops an item</source>
        <translation>アイテムを落とす敵</translation>
    </message>
    <message>
        <source>Experience and levels</source>
        <translation>経験値とレベル</translation>
    </message>
    <message>
        <source>Turn-based battle</source>
        <translation>ターン制バトル</translation>
    </message>
    <message>
        <source>Inn</source>
        <translation>宿屋</translation>
    </message>
    <message>
        <source>The old mill has stopped, and nobody knows why. Will you have a look?</source>
        <translation>古い水車が止まってしまって、誰にも理由がわからないんだ。見てきてくれるかい？</translation>
    </message>
    <message>
        <source>I will go</source>
        <translation>行ってみる</translation>
    </message>
    <message>
        <source>Not just now</source>
        <translation>今はやめておく</translation>
    </message>
    <message>
        <source>Change the map&apos;s title</source>
        <translation>マップの表示名を変更</translation>
    </message>
    <message>
        <source>Title for players</source>
        <translation>マップの表示名</translation>
    </message>
    <message>
        <source>Use a smaller font, such as a single weight of this one.</source>
        <translation>太さが 1 種類だけのものなど、もっと小さいフォントを使ってください。</translation>
    </message>
    <message>
        <source>Size of the font</source>
        <translation>フォントのサイズ</translation>
    </message>
    <message>
        <source>Size of the font, unpacked</source>
        <translation>展開後のフォントのサイズ</translation>
    </message>
    <message>
        <source>the font&apos;s outlines cannot be read</source>
        <translation>フォントの字形を読めません</translation>
    </message>
    <message>
        <source>%1 reads the bonus &quot;%2&quot;, which no item has, so it is always 0. Give it to an item, or pick another.</source>
        <translation>%1 はボーナス「%2」を使っていますが、それを持つアイテムがないので、いつも 0 です。アイテムに付けるか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>%1 sells &quot;%2&quot;, which has no price, so it is not offered. Give it one.</source>
        <translation>%1 は「%2」を売ろうとしていますが、値段がないので並びません。値段を付けてください。</translation>
    </message>
    <message>
        <source>%1 names &quot;%2&quot;, which cannot be equipped. Give it a slot, or pick another.</source>
        <translation>%1 が指定している「%2」は装備できません。装備する場所を設定するか、別のものを選んでください。</translation>
    </message>
    <message>
        <source>The item &quot;%1&quot; has a bonus, but cannot be equipped. Give it a slot.</source>
        <translation>アイテム「%1」にはボーナスがありますが、装備できません。装備する場所を設定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not an RPG Maker window skin, which is an image of 192 × 192, 128 × 128, 192 × 128 or 160 × 80 pixels. Pick another, or use it as a frame picture.</source>
        <translation>「%1」は RPG ツクールのウィンドウスキンではありません。スキンは 192 × 192、128 × 128、192 × 128、160 × 80 ピクセルのいずれかの画像です。別の画像を選ぶか、枠の画像として使ってください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the theme&apos;s frame picture, which is an image with room between its corners. Make the corners smaller, or pick another.</source>
        <translation>「%1」はテーマの枠の画像にできません。角と角の間にすき間のある画像が必要です。角を小さくするか、別の画像を選んでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a font. Pick a .ttf, .otf or .woff2 file.</source>
        <translation>「%1」はフォントではありません。.ttf、.otf、.woff2 のファイルを選んでください。</translation>
    </message>
    <message>
        <source>it is not a font that Tsumiki can read. Use a .ttf, .otf or .woff2 file.</source>
        <translation>Tsumiki で読めるフォントではありません。.ttf、.otf、.woff2 のファイルを使ってください。</translation>
    </message>
    <message>
        <source>the font is cut short, or cannot be unpacked</source>
        <translation>フォントが途中で切れているか、展開できません</translation>
    </message>
    <message>
        <source>the font has no outlines</source>
        <translation>フォントに字形がありません</translation>
    </message>
    <message>
        <source>the font has no characters</source>
        <translation>フォントに文字がありません</translation>
    </message>
    <message>
        <source>Take away %1 × %2</source>
        <translation>%1 × %2 を取り上げる</translation>
    </message>
    <message>
        <source>Give %1 × %2</source>
        <translation>%1 × %2 を渡す</translation>
    </message>
    <message>
        <source>Quest “%1” is not begun</source>
        <translation>クエスト「%1」を始まる前に戻す</translation>
    </message>
    <message>
        <source>Quest “%1”, step %2, which it does not have</source>
        <translation>クエスト「%1」を段階 %2 へ（この段階はありません）</translation>
    </message>
    <message>
        <source>Quest “%1” is done: “%2”</source>
        <translation>クエスト「%1」を達成：「%2」</translation>
    </message>
    <message>
        <source>Quest “%1”, step %2: “%3”</source>
        <translation>クエスト「%1」を段階 %2 へ：「%3」</translation>
    </message>
    <message>
        <source>Equip an item</source>
        <translation>アイテムを装備する</translation>
    </message>
    <message>
        <source>Equip %1</source>
        <translation>%1 を装備する</translation>
    </message>
    <message>
        <source>Take it away</source>
        <translation>ゲージを消す</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄</translation>
    </message>
    <message>
        <source>Show a bar</source>
        <translation>ゲージを表示する</translation>
    </message>
    <message>
        <source>Full at</source>
        <translation>最大値</translation>
    </message>
    <message>
        <source>Show the bar %1: %2 out of %3</source>
        <translation>ゲージ %1 を表示する：%2／%3</translation>
    </message>
    <message>
        <source>Take the bar %1 away</source>
        <translation>ゲージ %1 を消す</translation>
    </message>
    <message>
        <source>Fine</source>
        <translation>晴れ</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Change the weather</source>
        <translation>天気を変える</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天気</translation>
    </message>
    <message>
        <source>Stop the rain or snow</source>
        <translation>雨や雪をやませる</translation>
    </message>
    <message>
        <source>Make it rain</source>
        <translation>雨を降らせる</translation>
    </message>
    <message>
        <source>Make it snow</source>
        <translation>雪を降らせる</translation>
    </message>
    <message>
        <source>Using the item %1</source>
        <translation>アイテム %1 を使ったとき</translation>
    </message>
    <message>
        <source>Money</source>
        <translation>お金</translation>
    </message>
    <message>
        <source>Open a shop that only buys, for %1</source>
        <translation>買い取りだけのお店を開く（お金は %1）</translation>
    </message>
    <message>
        <source>Open a shop that sells %1, for %2</source>
        <translation>お店を開く：%1（お金は %2）</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>Open a shop</source>
        <translation>お店を開く</translation>
    </message>
    <message>
        <source>Roll the credits</source>
        <translation>クレジットを流す</translation>
    </message>
    <message>
        <source>Roll the credits “%1”</source>
        <translation>クレジット「%1」を流す</translation>
    </message>
    <message>
        <source>Whether that item is equipped</source>
        <translation>そのアイテムを装備しているか</translation>
    </message>
    <message>
        <source>That bonus of all the equipped items together</source>
        <translation>装備中のアイテムの、そのボーナスの合計</translation>
    </message>
    <message>
        <source>Not for sale</source>
        <translation>売り物ではない</translation>
    </message>
    <message>
        <source>Kept when it is used</source>
        <translation>使ってもなくならない</translation>
    </message>
    <message>
        <source>A boss, with a bar on the screen</source>
        <translation>ボス（画面にゲージを出す）</translation>
    </message>
    <message>
        <source>Boss&apos;s name</source>
        <translation>ボスの名前</translation>
    </message>
    <message>
        <source>Only sky</source>
        <translation>空だけ</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>海</translation>
    </message>
    <message>
        <source>Hills</source>
        <translation>丘</translation>
    </message>
    <message>
        <source>Its own edge</source>
        <translation>端を延ばす</translation>
    </message>
    <message>
        <source>Surroundings</source>
        <translation>まわりの景色</translation>
    </message>
    <message>
        <source>Its colour</source>
        <translation>まわりの色</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>屋内</translation>
    </message>
    <message>
        <source>Clears what is in the way</source>
        <translation>手前の物を透かす</translation>
    </message>
    <message>
        <source>As the theme</source>
        <translation>テーマのまま</translation>
    </message>
    <message>
        <source>Royal</source>
        <translation>ロイヤル</translation>
    </message>
    <message>
        <source>Parchment</source>
        <translation>羊皮紙</translation>
    </message>
    <message>
        <source>Forest</source>
        <translation>森</translation>
    </message>
    <message>
        <source>Candy</source>
        <translation>キャンディ</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>ネオン</translation>
    </message>
    <message>
        <source>Retro</source>
        <translation>レトロ</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>ウィンドウ</translation>
    </message>
    <message>
        <source>Accent</source>
        <translation>アクセント</translation>
    </message>
    <message>
        <source>RPG Maker skin</source>
        <translation>ツクールのスキン</translation>
    </message>
    <message>
        <source>Frame picture</source>
        <translation>枠の画像</translation>
    </message>
    <message>
        <source>Corner in pixels</source>
        <translation>角のピクセル数</translation>
    </message>
    <message>
        <source>A third</source>
        <translation>3 分の 1</translation>
    </message>
    <message>
        <source>Not set</source>
        <translation>指定なし</translation>
    </message>
    <message>
        <source>Hearts, or a bar above 10</source>
        <translation>ハート（11 以上はゲージ）</translation>
    </message>
    <message>
        <source>A bar</source>
        <translation>ゲージ</translation>
    </message>
    <message>
        <source>Not shown</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>A minimap in the corner</source>
        <translation>画面の隅にミニマップを出す</translation>
    </message>
    <message>
        <source>A map in the game&apos;s menu</source>
        <translation>ゲームのメニューに地図を出す</translation>
    </message>
    <message>
        <source>Logo</source>
        <translation>ロゴ</translation>
    </message>
    <message>
        <source>Title music</source>
        <translation>タイトルの BGM</translation>
    </message>
    <message>
        <source>Words for a win</source>
        <translation>クリア時の言葉</translation>
    </message>
    <message>
        <source>Picture for a win</source>
        <translation>クリア時の画像</translation>
    </message>
    <message>
        <source>Words for a loss</source>
        <translation>ゲームオーバー時の言葉</translation>
    </message>
    <message>
        <source>Numbers off a hit</source>
        <translation>ダメージの数字</translation>
    </message>
    <message>
        <source>Only with shading</source>
        <translation>陰影があるときだけ</translation>
    </message>
    <message>
        <source>As suits the game</source>
        <translation>ゲームに合わせる</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>どこでも</translation>
    </message>
    <message>
        <source>Only at checkpoints</source>
        <translation>チェックポイントのみ</translation>
    </message>
    <message>
        <source>Players save</source>
        <translation>セーブできる場所</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>give languages&apos; codes with commas between them, such as en,ja,pt-BR</source>
        <translation>ja,en,pt-BR のように、言語コードをカンマで区切って指定してください</translation>
    </message>
    <message>
        <source>One of the game&apos;s languages, such as fr</source>
        <translation>ゲームの言語のひとつ（fr など）</translation>
    </message>
    <message>
        <source>How much room it has for assets; by default small</source>
        <translation>アセットを入れられる量 (既定は small)</translation>
    </message>
    <message>
        <source>Its languages, your own first, as in en,ja; by default Tsumiki&apos;s</source>
        <translation>ゲームの言語。ja,en のように原文の言語を先に書きます。既定は Tsumiki の言語</translation>
    </message>
    <message>
        <source>Have a game&apos;s texts translated</source>
        <translation>ゲームの文章を翻訳する</translation>
    </message>
    <message>
        <source>Write every text as CSV, for a translator</source>
        <translation>翻訳用に、すべての文章を CSV で書き出す</translation>
    </message>
    <message>
        <source>The code of the language, as in fr</source>
        <translation>言語コード（fr など）</translation>
    </message>
    <message>
        <source>The file to write; by default it is printed</source>
        <translation>書き出すファイル。省略すると画面に出力します</translation>
    </message>
    <message>
        <source>Take the translations of such a file</source>
        <translation>そのファイルから訳文を取り込む</translation>
    </message>
    <message>
        <source>The CSV file, with its last column filled in</source>
        <translation>最後の列を埋めた CSV ファイル</translation>
    </message>
    <message>
        <source>This game has no language &quot;%1&quot;. Choose one of: %2.</source>
        <translation>このゲームに言語「%1」はありません。次から選んでください: %2。</translation>
    </message>
    <message>
        <source>Looking for uses…</source>
        <translation>使っている場所を調べています…</translation>
    </message>
    <message>
        <source>The game uses these:

%1</source>
        <translation>次のファイルはゲームで使われています:

%1</translation>
    </message>
    <message>
        <source>These unused sprites are deleted with their images:

%1</source>
        <translation>次の未使用のスプライトも、画像と一緒に削除されます:

%1</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>その他のファイル</translation>
    </message>
    <message>
        <source>What takes the room</source>
        <translation>容量の内訳</translation>
    </message>
    <message>
        <source>The game&apos;s assets are %1, and one web page holds up to %2. Export it for a game site, which loads them as they are needed.</source>
        <translation>アセットが %1 あり、1 つのウェブページに入るのは %2 までです。必要な分だけ読み込むゲーム投稿サイト用にエクスポートしてください。</translation>
    </message>
    <message>
        <source>one of its files comes to %1 MB, and itch.io takes up to %2 MB a file. Make its largest sound shorter, or export a bundle.</source>
        <translation>ファイルの 1 つが %1 MB になります。itch.io の上限は 1 ファイル %2 MB です。いちばん大きい音を短くするか、バンドルとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>it comes to %1 MB with its music as MP3, and itch.io takes up to %2 MB. Remove or shorten some music, or export a bundle.</source>
        <translation>BGM を MP3 にすると %1 MB になります。itch.io の上限は %2 MB です。BGM を減らすか短くするか、バンドルとしてエクスポートしてください。</translation>
    </message>
    <message>
        <source>The export was cancelled.</source>
        <translation>エクスポートはキャンセルされました。</translation>
    </message>
    <message>
        <source>Make the game large</source>
        <translation>大規模なゲームにする</translation>
    </message>
    <message>
        <source>A large game may have 4,096 files and 400 MiB, and loads them map by map.</source>
        <translation>大規模なゲームは 4,096 ファイル、400 MiB まで使え、マップごとに読み込みます。</translation>
    </message>
    <message>
        <source>A speaker&apos;s name</source>
        <translation>話し手の名前</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>its source has changed, or the line is gone, so it was left out. It was &quot;%1&quot;.</source>
        <translation>原文が変わったか、なくなったため、取り込みませんでした。元の原文は「%1」です。</translation>
    </message>
    <message>
        <source>several rows or lines have &quot;%1&quot;, and it is not clear which this is, so it was left out.</source>
        <translation>「%1」がいくつもあり、どれなのか決められないため、取り込みませんでした。</translation>
    </message>
    <message>
        <source>its source has changed. Check that the translation still suits. It was &quot;%1&quot;.</source>
        <translation>原文が変わっています。訳が合っているか確認してください。元の原文は「%1」です。</translation>
    </message>
    <message>
        <source>none</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>its {…} differ: the source has %1, and the translation has %2. Check it.</source>
        <translation>{…} が違います（原文：%1、訳文：%2）。確認してください。</translation>
    </message>
    <message numerus="yes">
        <source>Took %n translation(s) into %1.</source>
        <translation>
            <numerusform>%1の訳を %n 件取り込みました。</numerusform>
        </translation>
    </message>
    <message>
        <source>row %1 (%2): %3</source>
        <translation>%1 行目（%2）：%3</translation>
    </message>
    <message>
        <source>the spreadsheet took it for a formula and saved %1, so it was left out. Type it again after an apostrophe.</source>
        <translation>表計算ソフトが数式とみなして %1 を保存したため、取り込みませんでした。先頭にアポストロフィを付けて入力し直してください。</translation>
    </message>
    <message>
        <source>none of its rows is a text of this game. Export the texts, and translate that file.</source>
        <translation>このゲームの文章の行がありません。文章をエクスポートして、そのファイルを翻訳してください。</translation>
    </message>
    <message>
        <source>no column has a language&apos;s code, such as fr, for its heading. Put the code above the translations.</source>
        <translation>見出しが言語コード（fr など）の列がありません。訳文の列の見出しを言語コードにしてください。</translation>
    </message>
    <message>
        <source>both &quot;%1&quot; and &quot;%2&quot; could be the column of translations. Keep one, and remove the other or give it another heading.</source>
        <translation>「%1」と「%2」のどちらが訳文の列か分かりません。片方を削除するか、見出しを変えてください。</translation>
    </message>
    <message>
        <source>it has more than %1 cells. Remove the empty rows and columns.</source>
        <translation>セルが %1 個を超えています。空の行や列を削除してください。</translation>
    </message>
    <message>
        <source>it has no row with the headings id and source, each in a column of its own. Keep the headings and the columns that it was exported with.</source>
        <translation>id と source が別々の列に入った見出しの行がありません。エクスポートしたときの見出しと列を残してください。</translation>
    </message>
    <message>
        <source>row %1 has a cell whose quotes do not close at its end. The file may be cut short. Save it again from a spreadsheet.</source>
        <translation>%1 行目に、引用符が正しく閉じていないセルがあります。ファイルが途中で切れているかもしれません。表計算ソフトで保存し直してください。</translation>
    </message>
    <message>
        <source>row %1 has more cells than there are headings. Put quotes around a text that has &quot;%2&quot; in it, or give every column a heading.</source>
        <translation>%1 行目のセルが見出しより多くなっています。「%2」を含む文章を引用符で囲むか、すべての列に見出しを付けてください。</translation>
    </message>
    <message>
        <source>it is a workbook, and no CSV file. In the spreadsheet, save it as CSV UTF-8.</source>
        <translation>CSV ではなく、ブックのファイルです。表計算ソフトで「CSV UTF-8」として保存してください。</translation>
    </message>
    <message>
        <source>its encoding is not UTF-8, but an older one, which cannot hold every letter. In the spreadsheet, save it as CSV UTF-8.</source>
        <translation>文字コードが UTF-8 ではなく、Shift_JIS など、使えない文字のある古いものです。表計算ソフトで「CSV UTF-8」として保存してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no language&apos;s code. Give one such as fr, ja or pt-BR.</source>
        <translation>「%1」は言語コードではありません。fr、ja、pt-BR のように指定してください。</translation>
    </message>
    <message>
        <source>%1 Or make the game large (&quot;budget&quot;: &quot;large&quot; in project.json).</source>
        <translation>%1大規模なゲームにすることもできます (project.json の &quot;budget&quot;: &quot;large&quot;)。</translation>
    </message>
    <message>
        <source>Pixels on every map</source>
        <translation>全マップ共通のピクセル数</translation>
    </message>
    <message>
        <source>Pixels on the map &quot;%1&quot;</source>
        <translation>マップ「%1」のピクセル数</translation>
    </message>
    <message>
        <source>Sound on every map</source>
        <translation>全マップ共通のサウンド</translation>
    </message>
    <message>
        <source>Sound on the map &quot;%1&quot;</source>
        <translation>マップ「%1」のサウンド</translation>
    </message>
    <message>
        <source>Use fewer or smaller images there, or split the map in two.</source>
        <translation>そこで使う画像を減らすか小さくするか、マップを 2 つに分けてください。</translation>
    </message>
    <message>
        <source>%1 has no %2 for &quot;%3&quot;. Add it.</source>
        <translation>%1 の「%3」に%2の訳がありません。追加してください。</translation>
    </message>
    <message>
        <source>%1 ids each belong to more than one thing on their map.</source>
        <translation>%1 個の ID が、同じマップの複数の配置物に付いています。</translation>
    </message>
    <message>
        <source>%1 prices, slots or bonuses of items cannot be meant.</source>
        <translation>アイテムの値段、スロット、ボーナスに、間違いらしいものが %1 個あります。</translation>
    </message>
    <message>
        <source>%1 places name music, which is not heard as a sound.</source>
        <translation>%1 か所で音楽が指定されていますが、効果音としては鳴りません。</translation>
    </message>
    <message>
        <source>%1 sounds have lost some of their quality.</source>
        <translation>%1 個のサウンドの音質が下がりました。</translation>
    </message>
    <message>
        <source>%1 pairs of braces hold no expression, and are shown as they stand.</source>
        <translation>%1 か所の { } は中身が式ではないため、そのまま表示されます。</translation>
    </message>
    <message>
        <source>%1 places read a variable that nothing sets.</source>
        <translation>%1 か所で、どこでも設定されない変数を読んでいます。</translation>
    </message>
    <message>
        <source>%1 texts have no %2 yet.</source>
        <translation>%1 個の文章に、まだ%2の訳がありません。</translation>
    </message>
    <message>
        <source>%1 warnings of the kind &quot;%2&quot;.</source>
        <translation>「%2」の警告が %1 件あります。</translation>
    </message>
    <message>
        <source>…and %1 more.</source>
        <translation>…ほか %1 件。</translation>
    </message>
    <message>
        <source>English</source>
        <translation>英語</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日本語</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>中国語（簡体字）</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>中国語（繁体字）</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韓国語</translation>
    </message>
    <message>
        <source>Spanish</source>
        <translation>スペイン語</translation>
    </message>
    <message>
        <source>French</source>
        <translation>フランス語</translation>
    </message>
    <message>
        <source>German</source>
        <translation>ドイツ語</translation>
    </message>
    <message>
        <source>Brazilian Portuguese</source>
        <translation>ポルトガル語（ブラジル）</translation>
    </message>
    <message>
        <source>Portuguese</source>
        <translation>ポルトガル語</translation>
    </message>
    <message>
        <source>Italian</source>
        <translation>イタリア語</translation>
    </message>
    <message>
        <source>Russian</source>
        <translation>ロシア語</translation>
    </message>
    <message>
        <source>Indonesian</source>
        <translation>インドネシア語</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>タイ語</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>ベトナム語</translation>
    </message>
    <message>
        <source>Chinese</source>
        <translation>中国語</translation>
    </message>
    <message>
        <source>Author</source>
        <translation>作者</translation>
    </message>
    <message>
        <source>Small: 64 files, 20 MiB</source>
        <translation>小規模: 64 ファイル、20 MiB</translation>
    </message>
    <message>
        <source>Large: 4,096 files, 400 MiB</source>
        <translation>大規模: 4,096 ファイル、400 MiB</translation>
    </message>
    <message>
        <source>a language&apos;s code, such as &quot;en&quot;, &quot;ja&quot; or &quot;pt-BR&quot;</source>
        <translation>&quot;ja&quot;、&quot;en&quot;、&quot;pt-BR&quot; のような言語コード</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not known. Use a language&apos;s code, such as en, ja, fr or pt-BR.</source>
        <translation>「%1」は使えません。ja、en、fr、pt-BR のような言語コードを使ってください。</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>The counter %1</source>
        <translation>カウンター %1</translation>
    </message>
    <message>
        <source>The item %1</source>
        <translation>アイテム %1</translation>
    </message>
    <message>
        <source>The look %1</source>
        <translation>着せ替え %1</translation>
    </message>
    <message>
        <source>The menu&apos;s number %1</source>
        <translation>メニューの数値 %1</translation>
    </message>
    <message>
        <source>The option %1</source>
        <translation>オプション %1</translation>
    </message>
    <message>
        <source>The quest %1</source>
        <translation>クエスト %1</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>段階 %1</translation>
    </message>
    <message>
        <source>The touch button %1</source>
        <translation>タッチボタン %1</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>作者: %1</translation>
    </message>
    <message>
        <source>To play, upload the zip to a game site as an HTML game, or put these files on a web server and open index.html there. A browser does not play it from a folder.</source>
        <translation>遊ぶには、zip を HTML ゲームとしてゲーム投稿サイトにアップロードするか、これらのファイルをウェブサーバーに置いて index.html を開いてください。フォルダーから直接開いても遊べません。</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Made with Tsumiki. The notices of its libraries are under Licences in the game.</source>
        <translation>Tsumiki で作られました。ライブラリの表記は、ゲーム内の「ライセンス」にあります。</translation>
    </message>
    <message>
        <source>A variable, an item, a kind, a map, an asset or any other name</source>
        <translation>変数、アイテム、種類、マップ、アセットなどの名前</translation>
    </message>
    <message>
        <source>With --tiles: what becomes walls, with commas between: layers, LAYER:VALUE of an IntGrid, or shapes</source>
        <translation>--tiles と一緒に使い、壁にするものをコンマ区切りで指定: レイヤー、IntGrid の LAYER:VALUE、shapes</translation>
    </message>
    <message>
        <source>List where a name is used</source>
        <translation>名前が使われている場所を一覧にする</translation>
    </message>
    <message>
        <source>Its tiles have collision shapes. To make walls of them, add --walls shapes.</source>
        <translation>タイルに当たり判定があります。壁にするには --walls shapes を付けてください。</translation>
    </message>
    <message>
        <source>%1 (roof)</source>
        <translation>%1 (屋根)</translation>
    </message>
    <message>
        <source>a house is %1 to %2 cells each way. Drag from one of its corners to the opposite one.</source>
        <translation>家の大きさは縦横 %1～%2 マスです。角から反対の角までドラッグしてください。</translation>
    </message>
    <message>
        <source>there is a roof or a bridge there. Build on open ground.</source>
        <translation>そこには屋根か橋があります。空いている地面に建ててください。</translation>
    </message>
    <message>
        <source>there is no room before the door. Leave a cell free there, or put the door on another side.</source>
        <translation>ドアの前に場所がありません。1 マス空けるか、ドアを別の側にしてください。</translation>
    </message>
    <message>
        <source>it would be higher than %1 blocks. Build on lower ground.</source>
        <translation>高さが %1 ブロックを超えてしまいます。もっと低い所に建ててください。</translation>
    </message>
    <message>
        <source>the map is too large to have the layers that this needs. Build on a smaller map.</source>
        <translation>マップが大きすぎて、必要なレイヤーを追加できません。もっと小さいマップで作ってください。</translation>
    </message>
    <message>
        <source>Make a tile</source>
        <translation>タイルの作成</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a sprite or an asset in base64. Copy it again from Tsumiki.</source>
        <translation>「%1」は base64 のスプライトやアセットではありません。Tsumiki でもう一度コピーしてください。</translation>
    </message>
    <message>
        <source>it needs another tile layer, and the map has all %1 already. Delete one.</source>
        <translation>タイルレイヤーがもう 1 つ必要ですが、このマップにはすでに上限の %1 個あります。どれかを削除してください。</translation>
    </message>
    <message>
        <source>it needs the tileset &quot;%1&quot;, which the project does not have. Import it again.</source>
        <translation>タイルセット「%1」が必要ですが、プロジェクトにありません。もう一度インポートしてください。</translation>
    </message>
    <message>
        <source>it needs another material, and the project has all %1 already. Delete some.</source>
        <translation>マテリアルの追加が必要ですが、プロジェクトにはすでに上限の %1 個あります。いくつか削除してください。</translation>
    </message>
    <message>
        <source>Duplicate the map</source>
        <translation>マップを複製</translation>
    </message>
    <message>
        <source>the map has %1 things, which is the limit. Thin some out.</source>
        <translation>このマップの配置物が上限の %1 個に達しました。いくつか間引いてください。</translation>
    </message>
    <message>
        <source>the kind &quot;%1&quot; allows %2 at once, and the map has that many. Raise its limit in the Kinds tab.</source>
        <translation>種類「%1」は同時に %2 個までで、このマップはその数に達しています。種類タブで上限を増やしてください。</translation>
    </message>
    <message>
        <source>there is nothing to scatter. Pick a kind in the Inspector.</source>
        <translation>ばらまくものがありません。インスペクターで種類を選んでください。</translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation>ばらまく</translation>
    </message>
    <message>
        <source>Thin out</source>
        <translation>間引く</translation>
    </message>
    <message>
        <source>a small game has no room for %1. In the Assets tab, delete what the game does not use, or make it a large game.</source>
        <translation>小規模なゲームには %1 を入れる空きがありません。「アセット」タブで使っていないものを削除するか、大規模なゲームに切り替えてください。</translation>
    </message>
    <message>
        <source>the game has no room for %1. In the Assets tab, delete what it does not use.</source>
        <translation>%1 を入れる空きがありません。「アセット」タブで、使っていないものを削除してください。</translation>
    </message>
    <message>
        <source>%1 was made from %2, and follows it whenever that is saved.

If you change it here, %2 stays as it is, and saving it no longer changes this sprite. Undo joins them again.</source>
        <translation>%1 は %2 から作られていて、元のファイルを保存するたびに更新されます。

ここで描きかえても %2 は変わりません。また、元のファイルを保存しても、このスプライトは更新されなくなります。「元に戻す」で、つながりも戻ります。</translation>
    </message>
    <message>
        <source>%1 is not a PNG file, and would lose detail each time it was stored.

If you change it here, it becomes a PNG file, which may be larger. Whatever uses it follows.</source>
        <translation>%1 は PNG ファイルではないため、保存のたびに画質が落ちてしまいます。

ここで描きかえると PNG ファイルになり、サイズが大きくなることがあります。使っている場所は、自動で新しいファイルに切り替わります。</translation>
    </message>
    <message>
        <source>its sheet is as large as an image may be. Begin another sprite.</source>
        <translation>シートが画像の大きさの上限に達しています。別のスプライトを作ってください。</translation>
    </message>
    <message>
        <source>it looks like one picture, and not a sheet of frames.</source>
        <translation>コマの並んだシートではなく、1 枚の絵のようです。</translation>
    </message>
    <message>
        <source>its pictures lie in no grid, and no atlas came with it.</source>
        <translation>絵がマス目に並んでおらず、アトラスもありません。</translation>
    </message>
    <message>
        <source>its %1 × %2 cells match no known layout of a character.</source>
        <translation>%1 × %2 のセルは、キャラクターのどのプリセットにも合いません。</translation>
    </message>
    <message>
        <source>it has no atlas, and more than %1 files came at once.</source>
        <translation>アトラスがなく、一度に入れたファイルが %1 個を超えています。</translation>
    </message>
    <message>
        <source>Make a stamp</source>
        <translation>スタンプを作る</translation>
    </message>
    <message>
        <source>House</source>
        <translation>家</translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>%1 may not be passed on, by its own terms, and sharing this game does that. Unless you made it, ask its author or replace it.</source>
        <translation>%1 は利用条件で再配布が禁止されていますが、このゲームを配ると再配布になります。自作でなければ、作者に確認するか、別のモデルに差し替えてください。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>The game begins on it</source>
        <translation>ゲームはここから始まります</translation>
    </message>
    <message>
        <source>Game settings</source>
        <translation>ゲーム設定</translation>
    </message>
    <message>
        <source>It stands at row %1, column %2</source>
        <translation>%1 行 %2 列に置かれています</translation>
    </message>
    <message>
        <source>It stands outside the map</source>
        <translation>マップの外に置かれています</translation>
    </message>
    <message>
        <source>The starting point %1</source>
        <translation>開始ポイント %1</translation>
    </message>
    <message>
        <source>The player begins on it</source>
        <translation>プレイヤーはここから始めます</translation>
    </message>
    <message>
        <source>It gives %1 a value</source>
        <translation>%1 に値を入れます</translation>
    </message>
    <message>
        <source>Nothing in the project is called &quot;%1&quot;.</source>
        <translation>プロジェクトに「%1」という名前のものはありません。</translation>
    </message>
    <message>
        <source>%1 Give the name of a variable, item, quest, kind, thing, map, named event, look, sprite or asset.</source>
        <translation>%1変数、アイテム、クエスト、種類、配置物、マップ、コモンイベント、着せ替え、スプライト、アセットのどれかの名前を指定してください。</translation>
    </message>
    <message>
        <source>%1 Did you mean one of these? %2</source>
        <translation>%1似た名前: %2</translation>
    </message>
    <message>
        <source>%1 is used in %2 places.</source>
        <translation>%1 は %2 か所で使われています。</translation>
    </message>
    <message>
        <source>%1 is used once.</source>
        <translation>%1 は 1 か所で使われています。</translation>
    </message>
    <message>
        <source>%1 is not used anywhere.</source>
        <translation>%1 はどこでも使われていません。</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>レベルを取り込む</translation>
    </message>
    <message>
        <source>The map was not updated. %1</source>
        <translation>マップを更新できませんでした。%1</translation>
    </message>
    <message>
        <source>Rock</source>
        <translation>岩</translation>
    </message>
    <message>
        <source>Flagstones</source>
        <translation>石畳</translation>
    </message>
    <message>
        <source>Plaster</source>
        <translation>しっくい</translation>
    </message>
    <message>
        <source>Dark wood</source>
        <translation>濃い色の木</translation>
    </message>
    <message>
        <source>Glass window</source>
        <translation>ガラス窓</translation>
    </message>
    <message>
        <source>Red roof</source>
        <translation>赤い屋根</translation>
    </message>
    <message>
        <source>Blue roof</source>
        <translation>青い屋根</translation>
    </message>
    <message>
        <source>Green roof</source>
        <translation>緑の屋根</translation>
    </message>
    <message>
        <source>Slate roof</source>
        <translation>スレート屋根</translation>
    </message>
    <message>
        <source>Thatch</source>
        <translation>わらぶき</translation>
    </message>
    <message>
        <source>Cottage</source>
        <translation>小さな家</translation>
    </message>
    <message>
        <source>Farmhouse</source>
        <translation>農家</translation>
    </message>
    <message>
        <source>Town house</source>
        <translation>町の家</translation>
    </message>
    <message>
        <source>Manor</source>
        <translation>お屋敷</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>塔</translation>
    </message>
    <message>
        <source>Bridge with rails</source>
        <translation>手すりのある橋</translation>
    </message>
    <message>
        <source>Living room</source>
        <translation>居間</translation>
    </message>
    <message>
        <source>Shop room</source>
        <translation>お店の中</translation>
    </message>
    <message>
        <source>Inn room</source>
        <translation>宿屋の中</translation>
    </message>
    <message>
        <source>Dungeon room</source>
        <translation>ダンジョンの部屋</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>最大の高さ</translation>
    </message>
    <message>
        <source>Height of the walls</source>
        <translation>壁の高さ</translation>
    </message>
    <message>
        <source>Make &amp;hills…</source>
        <translation>丘を作る(&amp;H)…</translation>
    </message>
    <message>
        <source>Make hills</source>
        <translation>丘を作る</translation>
    </message>
    <message>
        <source>Cells between hills</source>
        <translation>丘の間隔 (セル)</translation>
    </message>
    <message>
        <source>Make a ma&amp;ze…</source>
        <translation>迷路を作る(&amp;Z)…</translation>
    </message>
    <message>
        <source>Make a maze</source>
        <translation>迷路を作る</translation>
    </message>
    <message>
        <source>Width of the paths</source>
        <translation>通路の幅</translation>
    </message>
    <message>
        <source>Make a &amp;cave…</source>
        <translation>洞くつを作る(&amp;C)…</translation>
    </message>
    <message>
        <source>Make a cave</source>
        <translation>洞くつを作る</translation>
    </message>
    <message>
        <source>Open ground, in %</source>
        <translation>空洞の広さ (%)</translation>
    </message>
    <message>
        <source>Make an i&amp;sland…</source>
        <translation>島を作る(&amp;S)…</translation>
    </message>
    <message>
        <source>Make an island</source>
        <translation>島を作る</translation>
    </message>
    <message>
        <source>Its width, in %</source>
        <translation>島の幅 (%)</translation>
    </message>
    <message>
        <source>Make a dun&amp;geon…</source>
        <translation>ダンジョンを作る(&amp;G)…</translation>
    </message>
    <message>
        <source>Make a dungeon</source>
        <translation>ダンジョンを作る</translation>
    </message>
    <message>
        <source>Cells across a room</source>
        <translation>部屋の幅 (マス)</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>シード</translation>
    </message>
    <message>
        <source>The map was not changed.</source>
        <translation>マップは変更されませんでした。</translation>
    </message>
    <message>
        <source>Reading what was copied…</source>
        <translation>コピーした内容を読み込んでいます…</translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation>クリップボード</translation>
    </message>
    <message>
        <source>Nothing, or a script&apos;s picture</source>
        <translation>なし（またはスクリプトで描く）</translation>
    </message>
    <message>
        <source>Move to folder</source>
        <translation>フォルダーへ移動</translation>
    </message>
    <message>
        <source>&amp;New folder…</source>
        <translation>新しいフォルダー(&amp;N)…</translation>
    </message>
    <message>
        <source>No &amp;folder</source>
        <translation>フォルダーなし(&amp;F)</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新しいフォルダー</translation>
    </message>
    <message>
        <source>&amp;Where is it used?</source>
        <translation>どこで使われている？(&amp;W)</translation>
    </message>
    <message>
        <source>Join maps</source>
        <translation>マップをつなぐ</translation>
    </message>
    <message>
        <source>Move a map</source>
        <translation>マップを動かす</translation>
    </message>
    <message>
        <source>Part maps</source>
        <translation>マップを切り離す</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>Make a door</source>
        <translation>ドアを作る</translation>
    </message>
    <message>
        <source>Change a door</source>
        <translation>ドアを変更</translation>
    </message>
    <message>
        <source>Delete a door</source>
        <translation>ドアを削除</translation>
    </message>
    <message>
        <source>Choose it</source>
        <translation>これを選ぶ</translation>
    </message>
    <message>
        <source>Click a map, a door&apos;s arrow or a joined edge to see it here.</source>
        <translation>マップ、ドアの矢印、つないだ端をクリックすると、ここに表示されます。</translation>
    </message>
    <message>
        <source>Maps that nothing leads to</source>
        <translation>行く方法のないマップ</translation>
    </message>
    <message numerus="yes">
        <source>%n map(s)</source>
        <translation>
            <numerusform>マップ %n 枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing leads to these from the start:</source>
        <translation>スタートから行く方法がないマップ:</translation>
    </message>
    <message>
        <source>Its edges lead to</source>
        <translation>端の先のマップ</translation>
    </message>
    <message>
        <source>Doors</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 マス</translation>
    </message>
    <message>
        <source>%1. The game starts here.</source>
        <translation>%1。ゲームはここから始まります。</translation>
    </message>
    <message>
        <source>Nothing leads here from the start. Join it to a map, or make a door.</source>
        <translation>スタートからここへ来る方法がありません。ほかのマップとつなぐか、ドアを作ってください。</translation>
    </message>
    <message>
        <source>Nowhere</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>To %1, and back</source>
        <translation>%1 へ（往復）</translation>
    </message>
    <message>
        <source>To %1</source>
        <translation>%1 へ</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>%1 から</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>It is in the events of “%1”. Change it there.</source>
        <translation>このドアは「%1」のイベントにあります。変更はそちらで行います。</translation>
    </message>
    <message>
        <source>Nothing: it is not seen</source>
        <translation>なし（見えない）</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>往復できる</translation>
    </message>
    <message>
        <source>Joined edges</source>
        <translation>つないだ端</translation>
    </message>
    <message>
        <source>Shifted by</source>
        <translation>ずらす量</translation>
    </message>
    <message>
        <source> cells</source>
        <translation> マス</translation>
    </message>
    <message>
        <source>The player cannot walk back the same way.</source>
        <translation>プレイヤーは同じ道を戻れません。</translation>
    </message>
    <message>
        <source>A larger number moves %1 east.</source>
        <translation>数を大きくすると、%1 が東へ動きます。</translation>
    </message>
    <message>
        <source>A larger number moves %1 south.</source>
        <translation>数を大きくすると、%1 が南へ動きます。</translation>
    </message>
    <message>
        <source>%1 (start)</source>
        <translation>%1（スタート）</translation>
    </message>
    <message>
        <source>North</source>
        <translation>北</translation>
    </message>
    <message>
        <source>East</source>
        <translation>東</translation>
    </message>
    <message>
        <source>South</source>
        <translation>南</translation>
    </message>
    <message>
        <source>West</source>
        <translation>西</translation>
    </message>
    <message>
        <source>%1, row %2, column %3</source>
        <translation>%1 の %2 行 %3 列</translation>
    </message>
    <message>
        <source>%1 lies north of %2</source>
        <translation>%2 の北は %1 です</translation>
    </message>
    <message>
        <source>%1 lies east of %2</source>
        <translation>%2 の東は %1 です</translation>
    </message>
    <message>
        <source>%1 lies south of %2</source>
        <translation>%2 の南は %1 です</translation>
    </message>
    <message>
        <source>%1 lies west of %2</source>
        <translation>%2 の西は %1 です</translation>
    </message>
    <message>
        <source>These will not join. An edge leads to one map, and %1.</source>
        <translation>つながりません。1 つの端につなげるマップは 1 枚で、%1。</translation>
    </message>
    <message>
        <source>It joins any map that it touches. With Shift, joined maps come along.</source>
        <translation>接したマップとつながります。Shift+ドラッグで、つないだマップごと動かせます。</translation>
    </message>
    <message>
        <source>Let go to join it to %1.</source>
        <translation>離すと %1 とつながります。</translation>
    </message>
    <message>
        <source>Nothing reads the bonus &quot;%2&quot; of the item &quot;%1&quot;. Put bonus(&quot;%2&quot;) in a number of the hero&apos;s kind, such as its Damage.</source>
        <translation>アイテム「%1」のボーナス「%2」は、どこでも使われていません。主人公の種類の「ダメージ」などに bonus(&quot;%2&quot;) を入れてください。</translation>
    </message>
    <message>
        <source>The map %1 is joined to %2, but their edges do not meet. Join them again in the World tab, or part them.</source>
        <translation>マップ %1 は %2 とつながっていますが、端が接していません。「ワールド」タブでつなぎ直すか、切り離してください。</translation>
    </message>
    <message>
        <source>The map %1 leads on to %2, which does not lead back to the same cells. Join them again in the World tab.</source>
        <translation>マップ %1 から %2 へは行けますが、同じマスへ戻れません。「ワールド」タブでつなぎ直してください。</translation>
    </message>
    <message>
        <source>Beside the map %1, the maps %2 and %3 lie on top of each other. Move one of them in the World tab.</source>
        <translation>マップ %1 のとなりで、マップ %2 と %3 が重なっています。「ワールド」タブでどちらかを動かしてください。</translation>
    </message>
    <message>
        <source>The map &quot;%1&quot; has holes, since its level names %2, which could not be read. Put that file back, and import the level again.</source>
        <translation>レベルが使う %2 を読めなかったため、マップ「%1」に欠けた部分があります。ファイルを戻して、レベルを取り込み直してください。</translation>
    </message>
    <message>
        <source>%1 files of imported levels could not be read.</source>
        <translation>取り込んだレベルのファイルのうち、%1 個を読めませんでした。</translation>
    </message>
    <message>
        <source>%1 joins between maps lead one way only, or lie on top of each other.</source>
        <translation>マップのつなぎ目 %1 か所が、一方通行か、重なっています。</translation>
    </message>
    <message>
        <source>Each pixel became %1 × %2, which keeps its shape.</source>
        <translation>形を保つため、1 ピクセルを %1 × %2 に広げました。</translation>
    </message>
    <message>
        <source>Converted from its colour profile to sRGB.</source>
        <translation>カラープロファイルから sRGB に変換しました。</translation>
    </message>
    <message>
        <source>Its colour profile cannot be read, so its colours are taken to be sRGB.</source>
        <translation>カラープロファイルを読めないため、色は sRGB として扱います。</translation>
    </message>
    <message>
        <source>a tilemap layer&apos;s tiles are not in the file. Convert it to a plain layer.</source>
        <translation>タイルマップレイヤーのタイルがファイルに入っていません。通常のレイヤーに変換してください。</translation>
    </message>
    <message>
        <source>Its slices are left out, apart from the first pivot.</source>
        <translation>スライスは、最初のピボットだけを取り込みました。</translation>
    </message>
    <message>
        <source>Changed the palette&apos;s first colour a little, so that it alone can be see-through.</source>
        <translation>パレットの 0 番だけを透明にできるよう、その色をわずかに変えました。</translation>
    </message>
    <message>
        <source>Its loop lies outside it, or is under a tenth of a second. As music, all of it repeats.</source>
        <translation>ループの範囲が曲の外にあるか、0.1 秒未満です。BGM にすると全体をくり返します。</translation>
    </message>
    <message>
        <source>As music, only its first loop repeats, forward and without end.</source>
        <translation>BGM にすると、最初のループだけを順方向にずっとくり返します。</translation>
    </message>
    <message>
        <source>Left out what is hidden in it.</source>
        <translation>非表示の部分を省きました。</translation>
    </message>
    <message>
        <source>Its glass and its glow are kept, but they do not bend or cast light.</source>
        <translation>ガラスと発光は残りますが、光を屈折させたり、まわりを照らしたりはしません。</translation>
    </message>
    <message>
        <source>Its %1 frames became a clip, at %2 a second.</source>
        <translation>%1 フレームを、毎秒 %2 コマのクリップにしました。</translation>
    </message>
    <message>
        <source>it has too many objects or frames. Split the scene into several files.</source>
        <translation>オブジェクトかフレームが多すぎます。シーンをいくつかのファイルに分けてください。</translation>
    </message>
    <message>
        <source>Title: %1</source>
        <translation>タイトル: %1</translation>
    </message>
    <message>
        <source>Copyright: %1</source>
        <translation>著作権表示: %1</translation>
    </message>
    <message>
        <source>Contact: %1</source>
        <translation>連絡先: %1</translation>
    </message>
    <message>
        <source>Based on: %1</source>
        <translation>元になった作品: %1</translation>
    </message>
    <message>
        <source>Others&apos; work in it: %1</source>
        <translation>第三者のライセンス: %1</translation>
    </message>
    <message>
        <source>Politics and religion: %1</source>
        <translation>政治・宗教目的の利用: %1</translation>
    </message>
    <message>
        <source>Antisocial or hateful content: %1</source>
        <translation>反社会的・憎悪表現: %1</translation>
    </message>
    <message>
        <source>only its author</source>
        <translation>作者のみ</translation>
    </message>
    <message>
        <source>only those whom its author allows</source>
        <translation>作者が許可した人のみ</translation>
    </message>
    <message>
        <source>everyone</source>
        <translation>だれでも</translation>
    </message>
    <message>
        <source>only by individuals, and not for profit</source>
        <translation>個人の非営利目的のみ</translation>
    </message>
    <message>
        <source>only by individuals</source>
        <translation>個人のみ</translation>
    </message>
    <message>
        <source>allowed, but not to pass on</source>
        <translation>可（改変したものの再配布は不可）</translation>
    </message>
    <message>
        <source>required</source>
        <translation>必要</translation>
    </message>
    <message>
        <source>not required</source>
        <translation>不要</translation>
    </message>
    <message>
        <source>Converted from VRM, without its expressions, gaze, toon shading, outlines, constraints and swaying hair. Keep to its terms:</source>
        <translation>VRM から変換しました。表情、視線、トゥーンの陰影、輪郭線、コンストレイント、揺れものは含まれません。次の利用条件を守ってください:</translation>
    </message>
    <message>
        <source>it is empty. Save it again from the program that made it.</source>
        <translation>中身が空です。作ったソフトで保存し直してください。</translation>
    </message>
    <message>
        <source>it is neither XML nor JSON, so it is damaged, or is no file of Tiled&apos;s or LDtk&apos;s.</source>
        <translation>XML でも JSON でもありません。壊れているか、Tiled や LDtk のファイルではありません。</translation>
    </message>
    <message>
        <source>an element is not as Tiled writes it</source>
        <translation>Tiled の書き方と違う要素があります</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is hidden, and is not drawn.</source>
        <translation>レイヤー「%1」は非表示なので、表示されません。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are not joined, since their cells do not meet. Give them a door.</source>
        <translation>「%1」と「%2」は、マスが合わないためつながっていません。ドアでつないでください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; are not joined, since an edge leads on to one map only. Give them a door.</source>
        <translation>1 つの辺からは 1 つのマップにしか進めないため、「%1」と「%2」はつながっていません。ドアでつないでください。</translation>
    </message>
    <message>
        <source>it is not a Tiled map or an LDtk project, or it is damaged. Choose the .tmx, .tmj, .world or .ldtk file.</source>
        <translation>Tiled のマップでも LDtk のプロジェクトでもないか、壊れています。.tmx、.tmj、.world、.ldtk のいずれかのファイルを選んでください。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; is called own_%1, since every thing has that name already.</source>
        <translation>プロパティ「%1」は、どの配置物にもある名前なので own_%1 にしました。</translation>
    </message>
    <message>
        <source>The property &quot;%1&quot; was rounded, since variables hold whole numbers.</source>
        <translation>変数には整数しか入らないため、プロパティ「%1」を四捨五入しました。</translation>
    </message>
    <message>
        <source>Only objects keep their properties. Those of levels, layers and tiles were left out.</source>
        <translation>プロパティが残るのはオブジェクトだけです。レベル、レイヤー、タイルのものは省きました。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; has parallax. Here it scrolls with the rest of the map.</source>
        <translation>レイヤー「%1」には視差がありますが、ここではマップと一緒にスクロールします。</translation>
    </message>
    <message>
        <source>Tsumiki does not know these fields, and passed over them: %1</source>
        <translation>次の項目は Tsumiki が知らないため、読み飛ばしました: %1</translation>
    </message>
    <message>
        <source>it has no level in it. Add one, and save it again.</source>
        <translation>レベルが 1 つもありません。レベルを追加して保存し直してください。</translation>
    </message>
    <message>
        <source>The layer &quot;%1&quot; is drawn without its blend mode, &quot;%2&quot;.</source>
        <translation>レイヤー「%1」は、合成モード「%2」なしで表示されます。</translation>
    </message>
    <message>
        <source>Text objects are not drawn. Each is a thing that has its words in the variable text.</source>
        <translation>テキストオブジェクトは表示されません。文章は、その配置物の変数 text に入っています。</translation>
    </message>
    <message>
        <source>The objects of the layer &quot;%1&quot; overlap by their places here, and not in the order that they were given.</source>
        <translation>レイヤー「%1」のオブジェクトは、指定された順ではなく、位置の順に重なります。</translation>
    </message>
    <message>
        <source>Its map %1 is not there, and was passed over.</source>
        <translation>マップ %1 が見つからないため、読み飛ばしました。</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1（%2）</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>着せ替え</translation>
    </message>
    <message>
        <source>The signal %1</source>
        <translation>合図 %1</translation>
    </message>
    <message>
        <source>Beyond its north edge</source>
        <translation>北どなりのマップ</translation>
    </message>
    <message>
        <source>Beyond its east edge</source>
        <translation>東どなりのマップ</translation>
    </message>
    <message>
        <source>Beyond its south edge</source>
        <translation>南どなりのマップ</translation>
    </message>
    <message>
        <source>Beyond its west edge</source>
        <translation>西どなりのマップ</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>%1, line %2</source>
        <translation>%1 の %2 行目</translation>
    </message>
    <message>
        <source>The kind %1</source>
        <translation>種類 %1</translation>
    </message>
    <message>
        <source>The sprite %1</source>
        <translation>スプライト %1</translation>
    </message>
    <message>
        <source>The thing %1</source>
        <translation>配置物 %1</translation>
    </message>
    <message>
        <source>The bonus %1</source>
        <translation>ボーナス %1</translation>
    </message>
    <message>
        <source>The file %1</source>
        <translation>ファイル %1</translation>
    </message>
    <message>
        <source>The variable %1</source>
        <translation>変数 %1</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>ダメージ</translation>
    </message>
    <message>
        <source>Health gained</source>
        <translation>回復量</translation>
    </message>
    <message>
        <source>Drawing order</source>
        <translation>重なり順</translation>
    </message>
    <message>
        <source>Object: never falls</source>
        <translation>置き物: 落ちない</translation>
    </message>
    <message>
        <source>Ball: bounces off walls</source>
        <translation>ボール: 壁で跳ね返る</translation>
    </message>
    <message>
        <source>Physics: tumbles</source>
        <translation>物理: 転がる</translation>
    </message>
    <message>
        <source>Collides as</source>
        <translation>当たり判定の形</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>重さ</translation>
    </message>
    <message>
        <source>Roof tiles</source>
        <translation>瓦</translation>
    </message>
    <message>
        <source>Roof: its eaves slope too</source>
        <translation>屋根: 軒先も斜面にする</translation>
    </message>
    <message>
        <source>Height in the sky</source>
        <translation>太陽の高さ</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>それぞれのプレイヤー</translation>
    </message>
    <message>
        <source>Chosen by</source>
        <translation>選ぶ人</translation>
    </message>
    <message>
        <source>Smooth motion</source>
        <translation>動きをなめらかにする</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Size of the game</source>
        <translation>規模</translation>
    </message>
    <message>
        <source>Also estimate which leaps and fights a person mostly fails</source>
        <translation>人がたいてい失敗するジャンプと戦いも推定します</translation>
    </message>
    <message>
        <source>Neither use nor keep what playtests have learned</source>
        <translation>これまでのテストで覚えたことを使わず、保存もしません</translation>
    </message>
    <message>
        <source>Runs that players have saved, or replays</source>
        <translation>プレイヤーが保存したプレイ記録、またはリプレイ</translation>
    </message>
    <message>
        <source>Stop trusting it</source>
        <translation>信頼を取り消す</translation>
    </message>
    <message>
        <source>Say where friends died, lingered and gave up</source>
        <translation>友だちがやられた場所、時間をかけた場所、あきらめた場所を表示します</translation>
    </message>
    <message>
        <source>Write a bundle that tsumiki-player plays, a web page, or a zip for game sites or Windows</source>
        <translation>tsumiki-player で遊べるバンドル、ウェブページ、またはゲーム投稿サイト用や Windows 用の zip を書き出します</translation>
    </message>
    <message>
        <source>Let a game&apos;s scripts run where they cannot be confined</source>
        <translation>隔離できないパソコンでも、ゲームのスクリプトを実行できるようにする</translation>
    </message>
    <message>
        <source>No leap or fight of that run seems hard. This is an estimate.</source>
        <translation>このプレイには、難しそうなジャンプや戦いはありません（推定）。</translation>
    </message>
    <message>
        <source>%1 is no longer trusted.</source>
        <translation>%1 の信頼を取り消しました。</translation>
    </message>
    <message>
        <source>The scripts of %1 may now run on this computer.</source>
        <translation>%1 のスクリプトを、このパソコンで実行できるようになりました。</translation>
    </message>
    <message>
        <source>Tsumiki needs OpenGL 3.3, which this computer does not offer. Install the newest graphics driver from the maker of the computer or of its graphics chip (Intel, AMD or NVIDIA). In a virtual machine, turn on 3D acceleration. Over a remote desktop, try at the computer itself.</source>
        <translation>Tsumiki には OpenGL 3.3 が必要ですが、このパソコンでは使えません。パソコンまたはグラフィックスチップ（Intel、AMD、NVIDIA）のメーカーから、最新のグラフィックスドライバーをインストールしてください。仮想マシンでは、3D アクセラレーションを有効にしてください。リモートデスクトップの場合は、そのパソコンで直接起動してみてください。</translation>
    </message>
    <message>
        <source>%1 of that export is missing or damaged in %2. Bring that folder back from a backup.</source>
        <translation>そのエクスポートの %1 が、%2 にないか壊れています。このフォルダーをバックアップから戻してください。</translation>
    </message>
    <message>
        <source>The project could not keep this export, so friends&apos; runs of it may not open once the game is changed. %1</source>
        <translation>このエクスポートの控えをプロジェクトに残せませんでした。ゲームを変更すると、友だちのプレイ記録を正しく再生できないことがあります。%1</translation>
    </message>
    <message>
        <source>This game runs in Microsoft Edge, the browser that comes with Windows, but Edge is not on this computer. Install Edge from microsoft.com/edge, or Google Chrome, and then open the game again.</source>
        <translation>このゲームは Windows 付属のブラウザー Microsoft Edge で動きますが、このパソコンには Edge がありません。microsoft.com/edge から Edge を入れるか、Google Chrome を入れてから、もう一度ゲームを開いてください。</translation>
    </message>
    <message>
        <source>The game could not unpack its files. Close it if it is open, check that the disk has room, and try again.</source>
        <translation>ゲームのファイルを展開できませんでした。ゲームが開いていれば閉じて、ディスクに空きがあるか確かめてから、もう一度開いてください。</translation>
    </message>
    <message>
        <source>This game runs in a browser, which did not start. Repair or reinstall the browser, and try again.</source>
        <translation>このゲームはブラウザーで動きますが、ブラウザーを起動できませんでした。ブラウザーを修復するか入れ直してから、もう一度開いてください。</translation>
    </message>
    <message>
        <source>To play, open %1 on Windows 10 or 11. It shows the game in a window of Microsoft Edge, the browser that comes with Windows. It installs nothing, and needs no internet connection.

The file is not signed, so Windows may warn of an unknown publisher. If you trust whoever gave it to you, choose &quot;More info&quot; and then &quot;Run anyway&quot;.

Saved games are kept in %2. They stay when you move the file or get a new version. To remove the game, delete the file and that folder.</source>
        <translation>Windows 10 か 11 で %1 を開くと遊べます。ゲームは Windows 付属のブラウザー Microsoft Edge のウィンドウで動きます。インストールもインターネット接続も不要です。

ファイルに署名がないため、「不明な発行元」という警告が出ることがあります。配布元を信頼できるなら、「詳細情報」、「実行」の順に選んでください。

セーブデータは %2 に保存されます。ファイルを移動しても、新しいバージョンに入れ替えても残ります。ゲームを消すときは、ファイルとこのフォルダーを削除してください。</translation>
    </message>
    <message>
        <source>the %1 (%2)</source>
        <translation>「%1」（%2）</translation>
    </message>
    <message>
        <source>the %1 “%2” (%3)</source>
        <translation>%1「%2」（%3）</translation>
    </message>
    <message>
        <source>After %1, no way to win was found. The game is saved like that, so Continue is no way out.</source>
        <translation>%1あとは、クリアする方法が見つかりませんでした。そのままセーブされるので、「つづきから」でも戻れません。</translation>
    </message>
    <message>
        <source>After %1, no way to win was found.</source>
        <translation>%1あとは、クリアする方法が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Soft lock</source>
        <translation>進行不能</translation>
    </message>
    <message>
        <source>The leap from %1 is hard: a person makes it about %2 of the time. This is an estimate.</source>
        <translation>%1からのジャンプは難しく、人が成功するのは %2 くらいです（推定）。</translation>
    </message>
    <message>
        <source>The fight with the %1 at %2 is hard: a person wins it about %3 of the time. This is an estimate.</source>
        <translation>%2の「%1」との戦いは難しく、人が勝てるのは %3 くらいです（推定）。</translation>
    </message>
    <message numerus="yes">
        <source>A trap at %1: from its %n cell(s), no way was found to win or leave, and dying only leads back into it.</source>
        <translation>
            <numerusform>%1で詰みます。この %n マスからは、クリアする方法も出る方法も見つからず、ミスになってもここに戻されます。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trap</source>
        <translation>詰み</translation>
    </message>
    <message>
        <source>spending the last of “%1” at %2</source>
        <translation>%2で「%1」を使い切った</translation>
    </message>
    <message>
        <source>spending %1 of “%2” at %3</source>
        <translation>%3で「%2」を %1 使った</translation>
    </message>
    <message>
        <source>buying “%1” at %2</source>
        <translation>%2で「%1」を買った</translation>
    </message>
    <message>
        <source>selling “%1” at %2</source>
        <translation>%2で「%1」を売った</translation>
    </message>
    <message>
        <source>using “%1” at %2</source>
        <translation>%2で「%1」を使った</translation>
    </message>
    <message>
        <source>leaving by %1</source>
        <translation>%1から先へ進んだ</translation>
    </message>
    <message>
        <source>dropping down at %1</source>
        <translation>%1で飛び降りた</translation>
    </message>
    <message>
        <source>pushing %1</source>
        <translation>%1を押した</translation>
    </message>
    <message>
        <source>reaching the checkpoint at %1</source>
        <translation>%1のチェックポイントに着いた</translation>
    </message>
    <message>
        <source>setting off the event at %1</source>
        <translation>%1でイベントを起こした</translation>
    </message>
    <message numerus="yes">
        <source>Not tried yet: %n thing(s) to touch or talk to. A longer playtest may get further.</source>
        <translation>
            <numerusform>触れたり話したりできる配置物のうち、%n 個はまだ試していません。時間を延ばすと、もっと先まで調べられます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not checked yet: %n step(s) that may be a soft lock or lead into a trap.</source>
        <translation>
            <numerusform>進行不能や詰みにつながるかどうか、まだ確かめていない行動が %n 件あります。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Looking for a way to win: %n minute(s) of play so far…</source>
        <translation>
            <numerusform>クリアする方法を探しています：ここまで %n 分ぶんプレイしました…</numerusform>
        </translation>
    </message>
    <message>
        <source>It can be won. Estimating how hard that is…</source>
        <translation>クリアできます。難しさを推定しています…</translation>
    </message>
    <message>
        <source>It can be won. Looking for ways in which a player can ruin the game…</source>
        <translation>クリアできます。進行不能になる行動を探しています…</translation>
    </message>
    <message>
        <source>It can be won. Looking for traps, and for what cannot be reached…</source>
        <translation>クリアできます。詰む場所と、たどり着けないものを探しています…</translation>
    </message>
    <message>
        <source>It can be won. The run that was found takes %1 s, and has the luck of seed %2.</source>
        <translation>クリアできます。見つかったプレイは %1 秒です（シード %2 の運の場合）。</translation>
    </message>
    <message>
        <source>it is empty. Ask for the file again.</source>
        <translation>中身が空です。ファイルをもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>it is a run of another game, &quot;%1&quot;. Add it to that game&apos;s project.</source>
        <translation>別のゲーム「%1」のプレイ記録です。そのゲームのプロジェクトに追加してください。</translation>
    </message>
    <message>
        <source>The export that it was played in is not kept here, so it is played in the game as that is now. It may have gone otherwise for your friend.</source>
        <translation>遊ばれたエクスポートの控えがないため、今のゲームで再生します。友だちの実際のプレイとは違うかもしれません。</translation>
    </message>
    <message>
        <source>A friend</source>
        <translation>友だち</translation>
    </message>
    <message numerus="yes">
        <source>Died %n time(s)</source>
        <translation>
            <numerusform>%n 回やられた</numerusform>
        </translation>
    </message>
    <message>
        <source>Spent %1 in %2, and longest (%3) at row %4, column %5</source>
        <translation>%2 に %1 滞在。いちばん長いのは %4 行 %5 列（%3）</translation>
    </message>
    <message>
        <source>Began again after %1</source>
        <translation>%1 でやり直した</translation>
    </message>
    <message>
        <source>The game stopped with an error after %1</source>
        <translation>%1 でゲームがエラーで止まった</translation>
    </message>
    <message>
        <source>Won after %1</source>
        <translation>%1 でクリア</translation>
    </message>
    <message>
        <source>Lost after %1</source>
        <translation>%1 でゲームオーバー</translation>
    </message>
    <message>
        <source>Gave up after %1</source>
        <translation>%1 であきらめた</translation>
    </message>
    <message numerus="yes">
        <source>%1, with %n death(s)</source>
        <translation>
            <numerusform>%1（ミス %n 回）</numerusform>
        </translation>
    </message>
    <message>
        <source>It was cancelled.</source>
        <translation>キャンセルされました。</translation>
    </message>
    <message>
        <source>%1 died here after %2</source>
        <translation>%1: %2 にここでやられた</translation>
    </message>
    <message>
        <source>%1 got here after %2</source>
        <translation>%1: %2 にここへ来た</translation>
    </message>
    <message numerus="yes">
        <source>%n death(s) here</source>
        <translation>
            <numerusform>ここで %n 回やられた</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to watch.</source>
        <translation>クリックすると再生します。</translation>
    </message>
    <message>
        <source>%1 files have names that Windows does not allow.</source>
        <translation>Windows では使えない名前のファイルが %1 個あります。</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>%1 and %2 differ only in letter case, and Windows takes them for one file. Choose another name.</source>
        <translation>%1 と %2 は大文字と小文字だけが違うため、Windows では同じファイルになります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>Windows keeps the name &quot;%1&quot; for itself, and no file can have it. Choose another name.</source>
        <translation>「%1」は Windows が予約している名前で、ファイルには付けられません。別の名前にしてください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be a file&apos;s name on Windows. Use none of %2, and no dot or space at the end.</source>
        <translation>「%1」は Windows ではファイル名にできません。%2 は使わず、最後をピリオドや空白にしないでください。</translation>
    </message>
    <message>
        <source>%1 cannot be written, because another program has it open. Close it there, and try again.</source>
        <translation>%1 は、ほかのアプリで開かれているため書き込めません。そのアプリで閉じてから、もう一度試してください。</translation>
    </message>
    <message>
        <source>an export&apos;s mark, of 32 digits and letters</source>
        <translation>エクスポートの識別番号（32 文字の英数字）</translation>
    </message>
    <message>
        <source>a text of at most %1 characters</source>
        <translation>%1 文字までのテキスト</translation>
    </message>
    <message>
        <source>its input is damaged, or the run has more than %1 presses and moves. Ask for the file again.</source>
        <translation>操作の記録が壊れているか、操作が %1 回を超えています。ファイルをもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>it is cut short: it has %1 of its %2 matches. Ask for the file again.</source>
        <translation>途中で切れています（%2 回のプレイのうち %1 回分だけです）。ファイルをもう一度送ってもらってください。</translation>
    </message>
    <message>
        <source>the run has ended before it. Keep each run in a file of its own.</source>
        <translation>プレイ記録はこの行の前で終わっています。プレイ記録は 1 つずつ別のファイルにしてください。</translation>
    </message>
    <message>
        <source>it is longer than %1 hours, which is the most that a run can be.</source>
        <translation>プレイ記録の上限の %1 時間を超えています。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has scripts, which are small programs. On this computer, Tsumiki cannot make sure that they stay away from your files and the internet.

Run them only if you trust whoever made the game. If you do, you will not be asked again about:
%2</source>
        <translation>「%1」にはスクリプト（小さなプログラム）が入っています。このパソコンでは、スクリプトがあなたのファイルやインターネットに触れないことを、Tsumiki は保証できません。

作った人を信頼できるときだけ実行してください。信頼すると、次のゲームについては今後確認しません。
%2</translation>
    </message>
    <message>
        <source>The game&apos;s scripts were not run, because Tsumiki cannot confine them on this computer. If you trust whoever made the game, play it and say so when you are asked, or run: tsumiki trust %1</source>
        <translation>このパソコンではスクリプトを隔離できないため、ゲームのスクリプトは実行しませんでした。作った人を信頼できる場合は、プレイして確認に答えるか、次のコマンドを実行してください: tsumiki trust %1</translation>
    </message>
</context>
<context>
    <name>tsumiki::AssetBrowser</name>
    <message>
        <source>Delete them all</source>
        <translation>すべて削除</translation>
    </message>
    <message>
        <source>Which files to show</source>
        <translation>表示するファイル</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>すべてのファイル</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>Sounds</source>
        <translation>効果音</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>モデル</translation>
    </message>
    <message>
        <source>Fonts</source>
        <translation>フォント</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>With a problem</source>
        <translation>問題あり</translation>
    </message>
    <message>
        <source>With no credit</source>
        <translation>クレジットなし</translation>
    </message>
    <message>
        <source>In no folder</source>
        <translation>フォルダーなし</translation>
    </message>
    <message>
        <source>On every map</source>
        <translation>全マップ共通</translation>
    </message>
    <message>
        <source>On the map &quot;%1&quot;</source>
        <translation>マップ「%1」</translation>
    </message>
    <message>
        <source>Drop images, sounds, models or whole folders on the window.</source>
        <translation>画像、サウンド、モデル、またはフォルダーをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Files: %1 of %2, %3</source>
        <translation>%2 ファイル中 %1 ファイル、%3</translation>
    </message>
</context>
<context>
    <name>tsumiki::AssetInspector</name>
    <message>
        <source>It is music</source>
        <translation>BGM として使う</translation>
    </message>
    <message>
        <source>Credit</source>
        <translation>クレジット</translation>
    </message>
    <message>
        <source>Who made it</source>
        <translation>作者名など</translation>
    </message>
    <message>
        <source>Licence</source>
        <translation>ライセンス</translation>
    </message>
    <message>
        <source>Such as CC BY 4.0</source>
        <translation>例: CC BY 4.0</translation>
    </message>
    <message>
        <source>Drop unused clips</source>
        <translation>使っていないクリップを削除</translation>
    </message>
    <message>
        <source>In the folder &quot;%1&quot;</source>
        <translation>フォルダー「%1」</translation>
    </message>
    <message>
        <source>The game does not use it.</source>
        <translation>ゲームでは使われていません。</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 ファイル</translation>
    </message>
    <message>
        <source>They differ</source>
        <translation>ファイルごとに異なります</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Every clip of it has a role, or is named in the project.</source>
        <translation>どのクリップも、役割があるか、プロジェクトの中で使われています。</translation>
    </message>
    <message>
        <source>Room in the project</source>
        <translation>プロジェクトの容量</translation>
    </message>
</context>
<context>
    <name>tsumiki::AssetMonitor</name>
    <message>
        <source>The project is no longer in %1. Save writes all of it there again, and Save as writes it elsewhere.</source>
        <translation>プロジェクトが %1 からなくなりました。「保存」で同じ場所に、「名前を付けて保存」で別の場所に、すべてを書き直せます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::AssetPreview</name>
    <message>
        <source>Listen</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Select an asset to see it here.</source>
        <translation>アセットを選ぶとここに表示されます。</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>No clip</source>
        <translation>クリップなし</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>tsumiki::AssetsPanel</name>
    <message>
        <source>&amp;Import assets…</source>
        <translation>アセットをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Import assets</source>
        <translation>アセットをインポート</translation>
    </message>
    <message>
        <source>Play as this model</source>
        <translation>このモデルで遊ぶ</translation>
    </message>
    <message>
        <source>The player now looks like this. Press F5 to play.</source>
        <translation>プレイヤーがこの見た目になりました。F5 で遊べます。</translation>
    </message>
    <message>
        <source>Files and size are a map&apos;s own. Pixels and sound are all that it needs at once, against a large game&apos;s limit. Click a map to see its files.</source>
        <translation>ファイルとサイズはそのマップだけの分です。ピクセルとサウンドは一度に使う全量で、大規模なゲームの上限に対する割合です。マップをクリックすると、そのファイルを表示します。</translation>
    </message>
    <message>
        <source>Preview, or what each map needs</source>
        <translation>プレビュー、またはマップごとに必要なもの</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>By map</source>
        <translation>マップ別</translation>
    </message>
</context>
<context>
    <name>tsumiki::BonusEditor</name>
    <message>
        <source>Add a bonus…</source>
        <translation>ボーナスを追加…</translation>
    </message>
    <message>
        <source>No kind goes by %1 yet. The button beside it adds it to the player&apos;s numbers.</source>
        <translation>%1 はまだどの種類にも効いていません。横のボタンで、プレイヤーの能力に足せます。</translation>
    </message>
    <message>
        <source>Choose what the bonus does</source>
        <translation>ボーナスの効果を選ぶ</translation>
    </message>
    <message>
        <source>Add it to the player&apos;s defence</source>
        <translation>プレイヤーの防御力に足す</translation>
    </message>
    <message>
        <source>Add it to the player&apos;s health</source>
        <translation>プレイヤーの HP に足す</translation>
    </message>
    <message>
        <source>Add it to the player&apos;s speed</source>
        <translation>プレイヤーの速さに足す</translation>
    </message>
    <message>
        <source>Add it to the player&apos;s jump</source>
        <translation>プレイヤーのジャンプに足す</translation>
    </message>
    <message>
        <source>Remove this bonus</source>
        <translation>このボーナスを削除</translation>
    </message>
    <message>
        <source>Add it to the player&apos;s damage</source>
        <translation>プレイヤーの攻撃のダメージに足す</translation>
    </message>
</context>
<context>
    <name>tsumiki::BudgetStatus</name>
    <message>
        <source>Assets: %1 / %2 files, %3 / %4</source>
        <translation>アセット: %1 / %2 個、%3 / %4</translation>
    </message>
</context>
<context>
    <name>tsumiki::CellReadout</name>
    <message>
        <source>Row %1, column %2, height %3</source>
        <translation>%1 行 %2 列、高さ %3</translation>
    </message>
</context>
<context>
    <name>tsumiki::ClipForm</name>
    <message>
        <source>Add a clip…</source>
        <translation>クリップを追加…</translation>
    </message>
    <message>
        <source>Rename the clip…</source>
        <translation>クリップの名前を変更…</translation>
    </message>
    <message>
        <source>Delete the clip</source>
        <translation>クリップを削除</translation>
    </message>
    <message>
        <source>Clip</source>
        <translation>クリップ</translation>
    </message>
    <message>
        <source>How it repeats</source>
        <translation>繰り返し方</translation>
    </message>
    <message>
        <source>Directions</source>
        <translation>方向の数</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation>左右反転</translation>
    </message>
    <message>
        <source>Add a clip</source>
        <translation>クリップの追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Change the clip</source>
        <translation>クリップの変更</translation>
    </message>
    <message>
        <source>Loop</source>
        <translation>ループ</translation>
    </message>
    <message>
        <source>Ping-pong</source>
        <translation>往復</translation>
    </message>
    <message>
        <source>Once</source>
        <translation>1 回</translation>
    </message>
    <message>
        <source>1 direction</source>
        <translation>1 方向</translation>
    </message>
    <message>
        <source>4 directions</source>
        <translation>4 方向</translation>
    </message>
    <message>
        <source>8 directions</source>
        <translation>8 方向</translation>
    </message>
    <message>
        <source>↓ Down</source>
        <translation>↓ 下</translation>
    </message>
    <message>
        <source>↘ Down-right</source>
        <translation>↘ 右下</translation>
    </message>
    <message>
        <source>→ Right</source>
        <translation>→ 右</translation>
    </message>
    <message>
        <source>↗ Up-right</source>
        <translation>↗ 右上</translation>
    </message>
    <message>
        <source>↑ Up</source>
        <translation>↑ 上</translation>
    </message>
    <message>
        <source>↖ Up-left</source>
        <translation>↖ 左上</translation>
    </message>
    <message>
        <source>← Left</source>
        <translation>← 左</translation>
    </message>
    <message>
        <source>↙ Down-left</source>
        <translation>↙ 左下</translation>
    </message>
    <message>
        <source>Its own frames</source>
        <translation>専用のコマ</translation>
    </message>
    <message>
        <source>Mirror of %1</source>
        <translation>%1 の反転</translation>
    </message>
</context>
<context>
    <name>tsumiki::CommandPalette</name>
    <message>
        <source>Find a command</source>
        <translation>コマンドを探す</translation>
    </message>
    <message>
        <source>Type part of its name</source>
        <translation>名前の一部を入力</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>コマンド</translation>
    </message>
</context>
<context>
    <name>tsumiki::ConditionEditor</name>
    <message>
        <source>Remove this condition</source>
        <translation>この条件を削除</translation>
    </message>
    <message>
        <source>And, or</source>
        <translation>かつ、または</translation>
    </message>
    <message>
        <source>or</source>
        <translation>または</translation>
    </message>
    <message>
        <source>and</source>
        <translation>かつ</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>比べ方</translation>
    </message>
    <message>
        <source>= is</source>
        <translation>= 同じ</translation>
    </message>
    <message>
        <source>≠ is not</source>
        <translation>≠ 違う</translation>
    </message>
    <message>
        <source>≥ at least</source>
        <translation>≥ 以上</translation>
    </message>
    <message>
        <source>≤ at most</source>
        <translation>≤ 以下</translation>
    </message>
    <message>
        <source>&gt; over</source>
        <translation>&gt; 超える</translation>
    </message>
    <message>
        <source>&lt; under</source>
        <translation>&lt; 未満</translation>
    </message>
    <message>
        <source>is true</source>
        <translation>が真</translation>
    </message>
    <message>
        <source>is false</source>
        <translation>が偽（0）</translation>
    </message>
    <message>
        <source>Type it as an expression</source>
        <translation>式を入力する</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>条件を追加</translation>
    </message>
</context>
<context>
    <name>tsumiki::ConsolePanel</name>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>Press F5 to play. What console.log prints, and any error, appears here.</source>
        <translation>F5 でプレイします。console.log の出力とエラーはここに表示されます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::Document</name>
    <message>
        <source>Reload</source>
        <translation>再読み込み</translation>
    </message>
</context>
<context>
    <name>tsumiki::Editors</name>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Game settings</source>
        <translation>ゲーム設定</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Looks</source>
        <translation>着せ替え</translation>
    </message>
    <message>
        <source>Scripts</source>
        <translation>スクリプト</translation>
    </message>
    <message>
        <source>Editors</source>
        <translation>エディター</translation>
    </message>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Texts</source>
        <translation>テキスト</translation>
    </message>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
</context>
<context>
    <name>tsumiki::EventTree</name>
    <message>
        <source>Events</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Otherwise:</source>
        <translation>そうでなければ:</translation>
    </message>
    <message>
        <source>+ Add an action…</source>
        <translation>+ アクションを追加…</translation>
    </message>
    <message>
        <source>+ Add an event…</source>
        <translation>+ イベントを追加…</translation>
    </message>
    <message>
        <source>+ Add a choice</source>
        <translation>+ 選択肢を追加</translation>
    </message>
</context>
<context>
    <name>tsumiki::EventsPanel</name>
    <message>
        <source>Add a map or a kind first. Their events show here.</source>
        <translation>先にマップか種類を追加してください。そのイベントがここに表示されます。</translation>
    </message>
    <message>
        <source>An event says when, and its actions say what happens.

E adds an event, and A an action. Enter edits a line, and Esc comes back. Drag a line, or press Ctrl+Up and Ctrl+Down, to move it.

For a thing&apos;s events, choose it on the map and press Ctrl+T.</source>
        <translation>イベントは「いつ」を、アクションは「何が起こるか」を決めます。

E でイベントを、A でアクションを追加します。Enter で行を編集し、Esc で戻ります。行はドラッグか Ctrl+↑、Ctrl+↓ で動かせます。

配置物のイベントは、マップでそれを選んで Ctrl+T を押すと開きます。</translation>
    </message>
    <message>
        <source>Pick a thing</source>
        <translation>配置物の選択</translation>
    </message>
    <message>
        <source>Click where the player arrives. A door back is put there. Esc cancels.</source>
        <translation>プレイヤーが着く場所をクリックしてください。そこに帰りのドアを置きます。Esc でキャンセル。</translation>
    </message>
    <message>
        <source>Click a thing, or a cell to put a mark on. Esc cancels.</source>
        <translation>配置物か、目印を置くマスをクリックしてください。Esc でキャンセル。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ExportDialog</name>
    <message>
        <source>&amp;Game site: a .zip file to upload to itch.io, PLiCy and the like</source>
        <translation>ゲーム投稿サイト(&amp;G): itch.io や PLiCy などにアップロードする .zip ファイル</translation>
    </message>
    <message>
        <source>Zip file (*.zip)</source>
        <translation>zip ファイル (*.zip)</translation>
    </message>
    <message>
        <source>Upload it as it is, as an HTML game that plays in the browser.</source>
        <translation>展開せずに、ブラウザーで遊ぶ HTML ゲームとしてアップロードしてください。</translation>
    </message>
    <message>
        <source>Checks</source>
        <translation>チェック</translation>
    </message>
    <message>
        <source>&amp;Web page: one .html file that plays in a browser</source>
        <translation>ウェブページ(&amp;W): ブラウザーで遊べる .html ファイル 1 つ</translation>
    </message>
    <message>
        <source>Mend these first. The Problems panel leads to each.</source>
        <translation>先にこれらを直してください。問題パネルからそれぞれの場所へ移動できます。</translation>
    </message>
    <message>
        <source>&amp;Play it</source>
        <translation>遊んでみる(&amp;P)</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>&amp;Bundle: a .tsumiki file for Tsumiki Player</source>
        <translation>バンドル(&amp;B): Tsumiki Player 用の .tsumiki ファイル</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>All of these</source>
        <translation>合計</translation>
    </message>
    <message>
        <source>Web page (*.html)</source>
        <translation>ウェブページ (*.html)</translation>
    </message>
    <message>
        <source>Tsumiki game (*.tsumiki)</source>
        <translation>Tsumiki のゲーム (*.tsumiki)</translation>
    </message>
    <message>
        <source>The game was not exported.</source>
        <translation>ゲームをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Nothing here would open it. Open %1 yourself.</source>
        <translation>開けるアプリが見つかりません。%1 を自分で開いてください。</translation>
    </message>
    <message>
        <source>Every asset is within the limits, no name is missing, and the game starts.</source>
        <translation>アセットはすべて制限内で、見つからない名前もなく、ゲームは起動します。</translation>
    </message>
    <message>
        <source>The game&apos;s own files, before packing</source>
        <translation>ゲームのファイル (圧縮前)</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>エクスポートしています…</translation>
    </message>
    <message>
        <source>Wi&amp;ndows: a zipped .exe that plays in Edge, Windows&apos; own browser</source>
        <translation>Windows(&amp;N): Windows 付属のブラウザー Edge で動く .exe（zip）</translation>
    </message>
    <message>
        <source>Players unpack it and open the .exe. It installs nothing. As it is not signed, Windows may warn them first.</source>
        <translation>遊ぶ人は zip を展開して .exe を開きます。インストールは不要です。署名がないため、最初に Windows の警告が出ることがあります。</translation>
    </message>
    <message>
        <source>Keeping this export for friends&apos; runs…</source>
        <translation>プレイ記録のために、エクスポートの控えを残しています…</translation>
    </message>
</context>
<context>
    <name>tsumiki::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>大文字小文字を区別</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
</context>
<context>
    <name>tsumiki::FindCommands</name>
    <message>
        <source>Find in the &amp;project…</source>
        <translation>プロジェクト内を検索(&amp;P)…</translation>
    </message>
</context>
<context>
    <name>tsumiki::FindPanel</name>
    <message>
        <source>&amp;Go there</source>
        <translation>その場所へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>A name, or any words</source>
        <translation>名前や言葉</translation>
    </message>
    <message>
        <source>What was found</source>
        <translation>検索結果</translation>
    </message>
    <message>
        <source>%1 found</source>
        <translation>%1 件見つかりました</translation>
    </message>
    <message>
        <source>Nothing was found. Try fewer words.</source>
        <translation>見つかりませんでした。言葉を減らしてみてください。</translation>
    </message>
    <message>
        <source>The first %1 of %2. Type more to narrow them.</source>
        <translation>%2 件のうち最初の %1 件です。続けて入力すると絞り込めます。</translation>
    </message>
    <message>
        <source>It looks in names, events, every language&apos;s texts and scripts.</source>
        <translation>名前、イベント、すべての言語の文章、スクリプトから探します。</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>検索しています…</translation>
    </message>
</context>
<context>
    <name>tsumiki::FolderSync</name>
    <message>
        <source>Waiting for another program that is using the project&apos;s folder…</source>
        <translation>ほかのプログラムがプロジェクトのフォルダーを使い終えるのを待っています…</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>保存しています…</translation>
    </message>
</context>
<context>
    <name>tsumiki::FormulaEditor</name>
    <message>
        <source>It counts ticks: %1 make a second.</source>
        <translation>単位はティックです。%1 で 1 秒です。</translation>
    </message>
    <message>
        <source>%1 make a block.</source>
        <translation>%1 で 1 ブロックです。</translation>
    </message>
    <message>
        <source>%1 make three blocks a second.</source>
        <translation>%1 で毎秒 3 ブロックです。</translation>
    </message>
    <message>
        <source>How to calculate</source>
        <translation>計算のしかた</translation>
    </message>
    <message>
        <source>+ plus</source>
        <translation>+ 足す</translation>
    </message>
    <message>
        <source>− minus</source>
        <translation>− 引く</translation>
    </message>
    <message>
        <source>× times</source>
        <translation>× 掛ける</translation>
    </message>
    <message>
        <source>÷ divided by</source>
        <translation>÷ 割る</translation>
    </message>
    <message>
        <source>% remainder of dividing by</source>
        <translation>% 割った余り</translation>
    </message>
    <message>
        <source>No calculation</source>
        <translation>計算しない</translation>
    </message>
    <message>
        <source>Calculate with it (+ − × ÷)</source>
        <translation>計算する（+ − × ÷）</translation>
    </message>
    <message>
        <source>Type it as an expression</source>
        <translation>式を入力する</translation>
    </message>
    <message>
        <source>Pick it from lists</source>
        <translation>一覧から選ぶ</translation>
    </message>
</context>
<context>
    <name>tsumiki::FrameStatistics</name>
    <message>
        <source>%1 frames a second</source>
        <translation>%1 フレーム/秒</translation>
    </message>
    <message>
        <source>Tick: %1 ms</source>
        <translation>ティック: %1 ms</translation>
    </message>
    <message>
        <source>Script: %1 ms</source>
        <translation>スクリプト: %1 ms</translation>
    </message>
    <message>
        <source>Draw: %1 ms</source>
        <translation>描画: %1 ms</translation>
    </message>
    <message>
        <source>Draw calls: %1</source>
        <translation>ドローコール: %1</translation>
    </message>
    <message>
        <source>Triangles: %1</source>
        <translation>三角形: %1</translation>
    </message>
    <message>
        <source>Texture uploads a second: %1</source>
        <translation>テクスチャ転送/秒: %1</translation>
    </message>
    <message>
        <source>⚠ %1 is uploaded nearly every frame</source>
        <translation>⚠ %1 がほぼ毎フレーム転送されています</translation>
    </message>
</context>
<context>
    <name>tsumiki::FriendsRuns</name>
    <message>
        <source>It is listed only until the project is closed. %1</source>
        <translation>プロジェクトを閉じると、一覧から消えます。%1</translation>
    </message>
    <message>
        <source>There is a run called &quot;%1&quot; already. Choose another name.</source>
        <translation>「%1」というプレイ記録はすでにあります。別の名前にしてください。</translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation>%1 を削除できません: %2。</translation>
    </message>
</context>
<context>
    <name>tsumiki::GamePane</name>
    <message>
        <source>Edit the &amp;map beside the game</source>
        <translation>ゲームの横でマップを編集(&amp;M)</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速さ</translation>
    </message>
    <message>
        <source>This moment, and where the recording ends</source>
        <translation>現在の時点と、記録の終わり</translation>
    </message>
    <message>
        <source>%1 / %2 s</source>
        <translation>%1 / %2 秒</translation>
    </message>
</context>
<context>
    <name>tsumiki::GamePanel</name>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>The project has no sound. Drop one on the window first.</source>
        <translation>プロジェクトにサウンドがありません。先にウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Options for the player</source>
        <translation>プレイヤー用のオプション</translation>
    </message>
    <message>
        <source>On a web page</source>
        <translation>ウェブページでの設定</translation>
    </message>
    <message>
        <source>Buttons on a touch screen</source>
        <translation>タッチ画面のボタン</translation>
    </message>
    <message>
        <source>Variables on screen</source>
        <translation>画面に出す変数</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>画面</translation>
    </message>
    <message>
        <source>Music and sounds</source>
        <translation>BGM と効果音</translation>
    </message>
    <message>
        <source>Title screen and ending</source>
        <translation>タイトル画面とエンディング</translation>
    </message>
    <message>
        <source>On the screen</source>
        <translation>画面の表示</translation>
    </message>
    <message>
        <source>Players, lives and saving</source>
        <translation>人数・ライフ・セーブ</translation>
    </message>
    <message>
        <source>Edges of the world</source>
        <translation>世界の端</translation>
    </message>
    <message>
        <source>Sounds of signals</source>
        <translation>合図のサウンド</translation>
    </message>
</context>
<context>
    <name>tsumiki::HeightGrid</name>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
</context>
<context>
    <name>tsumiki::HostConnection</name>
    <message>
        <source>%1 cannot be started. Build or install Tsumiki again.</source>
        <translation>%1 を起動できません。Tsumiki をビルドまたはインストールし直してください。</translation>
    </message>
    <message>
        <source>The process that runs the game stopped unexpectedly.</source>
        <translation>ゲームを実行しているプロセスが予期せず終了しました。</translation>
    </message>
    <message>
        <source>The game sent something that cannot be shown (%1).</source>
        <translation>ゲームから表示できないデータが届きました (%1)。</translation>
    </message>
    <message>
        <source>The game used more than %1 of memory. Look for a list that only ever grows.</source>
        <translation>ゲームのメモリ使用量が %1 を超えました。増え続けている配列がないか確認してください。</translation>
    </message>
    <message>
        <source>No answer for %1 seconds. Look for a loop or a chain of promises that never ends.</source>
        <translation>%1 秒間、応答がありません。終わらないループや Promise の連鎖がないか確認してください。</translation>
    </message>
    <message>
        <source>The game used more than %1 of memory. Try it with fewer things, or smaller maps and assets.</source>
        <translation>ゲームのメモリ使用量が %1 を超えました。配置物を減らすか、マップやアセットを小さくしてみてください。</translation>
    </message>
    <message>
        <source>No answer for %1 seconds. The game has too much to do at once. Try it with fewer things.</source>
        <translation>%1 秒間、応答がありません。一度に行う処理が多すぎます。配置物を減らしてみてください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::HouseTool</name>
    <message>
        <source>Drag from one corner of the walls to the opposite one. Its look is in the Inspector.</source>
        <translation>壁の角から反対の角までドラッグします。見た目はインスペクターで選べます。</translation>
    </message>
    <message>
        <source>With furniture</source>
        <translation>家具を置く</translation>
    </message>
    <message>
        <source>Make its inside</source>
        <translation>室内のマップも作る</translation>
    </message>
    <message>
        <source> blocks</source>
        <translation> ブロック</translation>
    </message>
    <message>
        <source>Slope in front</source>
        <translation>正面が斜面</translation>
    </message>
    <message>
        <source>Gable in front</source>
        <translation>正面が三角</translation>
    </message>
    <message>
        <source>Battlements</source>
        <translation>城の屋上</translation>
    </message>
    <message>
        <source>At the bottom</source>
        <translation>下側</translation>
    </message>
    <message>
        <source>On the right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>At the top</source>
        <translation>上側</translation>
    </message>
    <message>
        <source>On the left</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>The door then leads to a new map, and back. Otherwise the player walks in.</source>
        <translation>ドアが新しいマップにつながり、行き来できます。オフなら、そのまま歩いて入れます。</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Roof</source>
        <translation>屋根</translation>
    </message>
    <message>
        <source>Roofing</source>
        <translation>屋根材</translation>
    </message>
    <message>
        <source>Door</source>
        <translation>ドア</translation>
    </message>
    <message>
        <source>Build a house</source>
        <translation>家を建てる</translation>
    </message>
</context>
<context>
    <name>tsumiki::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>インポート</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>調整前</translation>
    </message>
    <message>
        <source>After</source>
        <translation>調整後</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Import %1 of %2</source>
        <translation>%2 件中 %1 件をインポート</translation>
    </message>
    <message>
        <source>It fits as it is.</source>
        <translation>そのまま使えます。</translation>
    </message>
    <message>
        <source>It cannot be imported:</source>
        <translation>インポートできません:</translation>
    </message>
    <message>
        <source>No picture</source>
        <translation>画像なし</translation>
    </message>
    <message>
        <source>Two files would be called %1.</source>
        <translation>2 つのファイルが同じ名前 %1 になります。</translation>
    </message>
    <message>
        <source>It replaces the asset of this name.</source>
        <translation>同じ名前のアセットを置き換えます。</translation>
    </message>
    <message>
        <source>It is &amp;music: stream it, at its full quality</source>
        <translation>BGM として取り込む：音質を落とさずストリーミング再生(&amp;M)</translation>
    </message>
    <message>
        <source>A small game has no room for all of this as it is. A large one has far more.</source>
        <translation>小規模なゲームには、このままでは入りきりません。大規模なゲームなら、ずっと多く入ります。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ItemForm</name>
    <message>
        <source>Change an item</source>
        <translation>アイテムの変更</translation>
    </message>
    <message>
        <source>Not equipped</source>
        <translation>装備しない</translation>
    </message>
    <message>
        <source>It cannot be used. To give it a use, click one:</source>
        <translation>使えないアイテムです。使えるようにするには、どれかをクリックします。</translation>
    </message>
    <message>
        <source>Edit in the Events tab…</source>
        <translation>イベントタブで編集…</translation>
    </message>
    <message>
        <source>Heals</source>
        <translation>回復量</translation>
    </message>
    <message>
        <source>Heal</source>
        <translation>回復</translation>
    </message>
    <message>
        <source>One more life</source>
        <translation>ライフ +1</translation>
    </message>
    <message>
        <source>A message…</source>
        <translation>セリフ…</translation>
    </message>
    <message>
        <source>A sound…</source>
        <translation>効果音…</translation>
    </message>
    <message>
        <source>A variable…</source>
        <translation>変数…</translation>
    </message>
    <message>
        <source>To a map…</source>
        <translation>マップ移動…</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加していません。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>tsumiki::ItemsPanel</name>
    <message>
        <source>Lists</source>
        <translation>リスト</translation>
    </message>
    <message>
        <source>Items</source>
        <translation>アイテム</translation>
    </message>
    <message>
        <source>Add an item</source>
        <translation>アイテムを追加</translation>
    </message>
    <message>
        <source>An item is something that the player carries, such as a potion, a sword or a key. Add one, take one from Ready-made, or paste rows from a spreadsheet.</source>
        <translation>アイテムは、薬や剣やカギなど、プレイヤーが持ち歩くものです。新しく追加するか、「できあいの素材」から選ぶか、表計算ソフトの行を貼り付けてください。</translation>
    </message>
    <message>
        <source>To hand an item out, add the action &quot;Give an item&quot; to an event, or tick it in a shop.</source>
        <translation>アイテムを手に入れさせるには、イベントに「アイテムを渡す」を追加するか、お店でチェックを付けます。</translation>
    </message>
    <message>
        <source>Quests</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Add a quest</source>
        <translation>クエストを追加</translation>
    </message>
    <message>
        <source>A quest tells the player what to do next. It shows in the game&apos;s menu from its first step on.</source>
        <translation>クエストは、次に何をすればよいかをプレイヤーに伝えます。最初の段階に入ると、ゲームのメニューに出ます。</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>段階を追加</translation>
    </message>
    <message>
        <source>Write a line for each step of this quest. At the last one, it is done.</source>
        <translation>このクエストの段階ごとに 1 行ずつ書きます。最後の段階が「達成」です。</translation>
    </message>
    <message>
        <source>To go to a step, add the action &quot;Move a quest on&quot; to an event. Events go by a step&apos;s number, so check them when you reorder the steps.</source>
        <translation>段階を進めるには、イベントに「クエストを進める」を追加します。イベントは段階を番号で覚えているので、段階を並べかえたら確かめてください。</translation>
    </message>
    <message>
        <source>Numbers in the menu</source>
        <translation>メニューの数値</translation>
    </message>
    <message>
        <source>Add a number</source>
        <translation>数値を追加</translation>
    </message>
    <message>
        <source>The game&apos;s menu can show numbers, such as the level or the strength of an attack. Each has a label, and a variable or an expression.</source>
        <translation>ゲームのメニューには、レベルや攻撃力などの数値を出せます。それぞれにラベルと、変数または式を指定します。</translation>
    </message>
    <message>
        <source>Players see these in the game&apos;s menu, in this order.</source>
        <translation>ゲームのメニューに、この順で表示されます。</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>できあいのアイテム</translation>
    </message>
    <message>
        <source>All languages</source>
        <translation>すべての言語</translation>
    </message>
    <message>
        <source>Show a column for each of the game&apos;s languages</source>
        <translation>ゲームの言語ごとに列を表示します</translation>
    </message>
</context>
<context>
    <name>tsumiki::JumpArc</name>
    <message>
        <source>The arc of a jump</source>
        <translation>ジャンプの軌道</translation>
    </message>
    <message>
        <source>%1: %2 high, %3 far</source>
        <translation>%1：高さ %2、距離 %3</translation>
    </message>
    <message>
        <source>A jump</source>
        <translation>ジャンプ</translation>
    </message>
    <message>
        <source>A tap</source>
        <translation>短押し</translation>
    </message>
    <message>
        <source>At its best</source>
        <translation>最大</translation>
    </message>
</context>
<context>
    <name>tsumiki::KeyList</name>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加していません。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
</context>
<context>
    <name>tsumiki::KeyPrompt</name>
    <message>
        <source>Press a key</source>
        <translation>キーを押してください</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Press the key that begins this event. Ctrl, Alt, Esc and the function keys cannot be used.</source>
        <translation>このイベントを始めるキーを押してください。Ctrl、Alt、Esc、ファンクションキーは使えません。</translation>
    </message>
    <message>
        <source>Press it…</source>
        <translation>押して選ぶ…</translation>
    </message>
</context>
<context>
    <name>tsumiki::KindsPanel</name>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>外見</translation>
    </message>
    <message>
        <source>Add a kind with +, then drag it from the Project panel onto the map. Click here to steer a walker.</source>
        <translation>+ で種類を追加し、プロジェクトパネルからマップへドラッグします。ここをクリックすると、歩く種類を動かせます。</translation>
    </message>
    <message>
        <source>Body</source>
        <translation>ボディ</translation>
    </message>
    <message>
        <source>Moving by itself</source>
        <translation>自動の動き</translation>
    </message>
    <message>
        <source>When a player touches it</source>
        <translation>プレイヤーが触れたとき</translation>
    </message>
    <message>
        <source>Its events (%1)…</source>
        <translation>イベント (%1)…</translation>
    </message>
    <message>
        <source>Fighting</source>
        <translation>戦闘</translation>
    </message>
    <message>
        <source>Anything else</source>
        <translation>そのほかの動作</translation>
    </message>
    <message>
        <source>Feel, when it is played</source>
        <translation>操作感（プレイヤーのとき）</translation>
    </message>
</context>
<context>
    <name>tsumiki::LanguageList</name>
    <message>
        <source>The game has that language already.</source>
        <translation>その言語はすでにあります。</translation>
    </message>
    <message>
        <source>Type a language&apos;s code, such as fr or es-MX.</source>
        <translation>fr や es-MX のような言語コードを入力してください。</translation>
    </message>
    <message>
        <source>Make it your own language</source>
        <translation>原文の言語にする</translation>
    </message>
    <message>
        <source>Remove the language, and keep its texts</source>
        <translation>言語を外す（文章は残ります）</translation>
    </message>
    <message>
        <source>Add a language…</source>
        <translation>言語を追加…</translation>
    </message>
    <message>
        <source>Its texts are in another language…</source>
        <translation>別の言語として扱う…</translation>
    </message>
    <message>
        <source>Languages</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Add a language</source>
        <translation>言語を追加</translation>
    </message>
    <message>
        <source>The texts under %1 are really in…</source>
        <translation>「%1」の文章の本当の言語</translation>
    </message>
    <message>
        <source>Change a language</source>
        <translation>言語を変更</translation>
    </message>
    <message>
        <source>Change your own language</source>
        <translation>原文の言語を変更</translation>
    </message>
    <message>
        <source>Remove a language</source>
        <translation>言語を外す</translation>
    </message>
    <message>
        <source>Another language, by its code…</source>
        <translation>ほかの言語をコードで指定…</translation>
    </message>
    <message>
        <source>%1: your own</source>
        <translation>%1：原文</translation>
    </message>
</context>
<context>
    <name>tsumiki::LayerBar</name>
    <message>
        <source>Ne&amp;xt layer</source>
        <translation>次のレイヤー(&amp;X)</translation>
    </message>
    <message>
        <source>Pre&amp;vious layer</source>
        <translation>前のレイヤー(&amp;V)</translation>
    </message>
    <message>
        <source>Show this &amp;layer</source>
        <translation>このレイヤーを表示(&amp;L)</translation>
    </message>
    <message>
        <source>Add a &amp;tile layer</source>
        <translation>タイルレイヤーを追加(&amp;T)</translation>
    </message>
    <message>
        <source>Delete this la&amp;yer</source>
        <translation>このレイヤーを削除(&amp;Y)</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>レイヤー</translation>
    </message>
    <message>
        <source>The layer to edit (Q and E)</source>
        <translation>編集するレイヤー（Q と E）</translation>
    </message>
    <message>
        <source>Heights</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Paint</source>
        <translation>ペイント</translation>
    </message>
    <message>
        <source>%1 (hidden)</source>
        <translation>%1（非表示）</translation>
    </message>
    <message>
        <source>Hide above</source>
        <translation>この高さより上を隠す</translation>
    </message>
    <message>
        <source>Hides all that is above a height, to work under a roof or in a cave</source>
        <translation>ある高さより上をすべて隠します。屋根の下や洞くつの中を作るときに使います</translation>
    </message>
    <message>
        <source>Hide above </source>
        <translation>表示する高さ </translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>すべて表示</translation>
    </message>
    <message>
        <source>Roof or bridge %1: underside</source>
        <translation>屋根・橋 %1: 下面</translation>
    </message>
    <message>
        <source>Roof or bridge %1: top</source>
        <translation>屋根・橋 %1: 上面</translation>
    </message>
    <message>
        <source>Roof or bridge %1: paint</source>
        <translation>屋根・橋 %1: ペイント</translation>
    </message>
</context>
<context>
    <name>tsumiki::LevelColours</name>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation>色を変更</translation>
    </message>
    <message>
        <source>Change the colour…</source>
        <translation>色を変更…</translation>
    </message>
    <message>
        <source>Add a colour for the next height</source>
        <translation>次の高さの色を追加</translation>
    </message>
    <message>
        <source>Remove the highest colour</source>
        <translation>いちばん高い段の色を削除</translation>
    </message>
    <message>
        <source>Colours by height</source>
        <translation>高さごとの色</translation>
    </message>
    <message>
        <source>Click a height to change its colour</source>
        <translation>高さをクリックすると色を変えられます</translation>
    </message>
    <message>
        <source>By height</source>
        <translation>高さごと</translation>
    </message>
    <message>
        <source>Height %1</source>
        <translation>高さ %1</translation>
    </message>
    <message>
        <source>Height %1 and up</source>
        <translation>高さ %1 以上</translation>
    </message>
</context>
<context>
    <name>tsumiki::LevelDialog</name>
    <message>
        <source>Import a level</source>
        <translation>レベルを取り込む</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>壁</translation>
    </message>
    <message numerus="yes">
        <source>It has %n level(s). Each becomes a map.</source>
        <translation>
            <numerusform>レベルが %n 個あります。それぞれがマップになります。</numerusform>
        </translation>
    </message>
    <message>
        <source>The first is called</source>
        <translation>最初のマップの名前</translation>
    </message>
    <message>
        <source>Tick the layers that are walls. Their cells are raised, and stop the player.</source>
        <translation>壁にするレイヤーにチェックを入れてください。そのマスは高くなり、通れなくなります。</translation>
    </message>
    <message>
        <source>A map has this name already. It can be updated only if it came from this level.</source>
        <translation>この名前のマップはすでにあります。更新できるのは、このレベルから作ったマップだけです。</translation>
    </message>
    <message>
        <source>These are updated, and keep your events and edits: %1</source>
        <translation>更新されるマップ（イベントや編集した内容は残ります）: %1</translation>
    </message>
    <message>
        <source>The tiles&apos; collision shapes</source>
        <translation>タイルの当たり判定</translation>
    </message>
</context>
<context>
    <name>tsumiki::LibraryList</name>
    <message>
        <source>Add it to this project</source>
        <translation>このプロジェクトに追加</translation>
    </message>
    <message>
        <source>Ready-made</source>
        <translation>できあいの素材</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
</context>
<context>
    <name>tsumiki::LineCommands</name>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add an event…</source>
        <translation>イベントを追加…</translation>
    </message>
    <message>
        <source>Add an action…</source>
        <translation>アクションを追加…</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Add an event</source>
        <translation>イベントを追加</translation>
    </message>
    <message>
        <source>Add an action</source>
        <translation>アクションを追加</translation>
    </message>
    <message>
        <source>Nothing was added.</source>
        <translation>何も追加していません。</translation>
    </message>
    <message>
        <source>Move a line</source>
        <translation>行の移動</translation>
    </message>
    <message>
        <source>The clipboard holds no events or actions. Copy some first.</source>
        <translation>クリップボードにイベントやアクションがありません。先にコピーしてください。</translation>
    </message>
    <message>
        <source>That cannot go here. An action goes into an event, and a choice into a question.</source>
        <translation>ここには入れられません。アクションはイベントの中に、選択肢は質問の中に入れます。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>プレビュー</translation>
    </message>
    <message>
        <source>Play this scene or event from its start (P)</source>
        <translation>このシーンやイベントを最初から再生します (P)</translation>
    </message>
    <message>
        <source>Fold all</source>
        <translation>すべて折りたたむ</translation>
    </message>
    <message>
        <source>Unfold all</source>
        <translation>すべて展開する</translation>
    </message>
</context>
<context>
    <name>tsumiki::LineForm</name>
    <message>
        <source>Change an event</source>
        <translation>イベントの変更</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>イベント</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Pick it, with a way back…</source>
        <translation>帰り道つきで選ぶ…</translation>
    </message>
    <message>
        <source>Pick it on the map</source>
        <translation>マップで選ぶ</translation>
    </message>
    <message>
        <source>A variable or an expression in { } shows its value, as in {coins}.</source>
        <translation>{coins} のように変数や式を { } で囲むと、その値が表示されます。</translation>
    </message>
    <message>
        <source>Players and enemies stand still while its actions run, and players can skip it. Press P to preview it.</source>
        <translation>中のアクションが動いている間、プレイヤーと敵は止まります。プレイヤーはスキップできます。P でプレビューします。</translation>
    </message>
    <message>
        <source>The actions in it begin together. It ends when all of them have.</source>
        <translation>中のアクションは同時に始まります。すべて終わると先へ進みます。</translation>
    </message>
    <message>
        <source>To show what was typed, write the variable in a text, as in {name}.</source>
        <translation>入力された文字を表示するには、{name} のように文章に変数を書きます。</translation>
    </message>
    <message>
        <source>Remove this parameter</source>
        <translation>この引数を削除</translation>
    </message>
    <message>
        <source>Add a parameter…</source>
        <translation>引数を追加…</translation>
    </message>
    <message>
        <source>The named event reads a parameter as a variable of its own.</source>
        <translation>コモンイベントは、引数を自分だけの変数として読みます。</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>引数</translation>
    </message>
    <message>
        <source>Give or take an item</source>
        <translation>アイテムを渡す・取り上げる</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>個数</translation>
    </message>
    <message>
        <source>A number below 0 takes them away.</source>
        <translation>マイナスの数にすると取り上げます。</translation>
    </message>
    <message>
        <source>Quest</source>
        <translation>クエスト</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>段階</translation>
    </message>
    <message>
        <source>Shift+Enter begins a new line. One that begins with # and a space is a heading. The credits from the Assets tab follow the text.</source>
        <translation>Shift+Enter で改行します。# と半角スペースで始まる行は見出しになります。文章のあとに、「アセット」タブのクレジットが続きます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::LooksPanel</name>
    <message>
        <source>Slots</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Add a slot, then drop sprites, models or images here. A kind can wear the slot.</source>
        <translation>スロットを追加して、スプライト、モデル、画像をここにドロップします。種類にスロットを着せられます。</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>スロット</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>既定</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Theme and font</source>
        <translation>テーマとフォント</translation>
    </message>
    <message>
        <source>Looks that players choose</source>
        <translation>遊ぶ人が選ぶ見た目</translation>
    </message>
</context>
<context>
    <name>tsumiki::MainWindow</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>インスペクター</translation>
    </message>
    <message>
        <source>Console</source>
        <translation>コンソール</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>元に戻す(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>やり直す(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>終了(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>ファイル(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>編集(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>マップ(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>ゲーム(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>表示(&amp;V)</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>ツール(&amp;T)</translation>
    </message>
    <message>
        <source>Esc pauses and frees the mouse. Shift+F5 stops.</source>
        <translation>Esc で一時停止してマウスを解放します。Shift+F5 で停止します。</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>ヘルプ(&amp;H)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自動テストプレイ</translation>
    </message>
    <message>
        <source>Running game</source>
        <translation>実行中のゲーム</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Friends&apos; runs</source>
        <translation>友だちのプレイ記録</translation>
    </message>
</context>
<context>
    <name>tsumiki::ManualWindow</name>
    <message>
        <source>Tsumiki manual</source>
        <translation>Tsumiki マニュアル</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapCommands</name>
    <message>
        <source>&amp;New map…</source>
        <translation>新しいマップ(&amp;N)…</translation>
    </message>
    <message>
        <source>Rena&amp;me the map…</source>
        <translation>マップの名前を変更(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Delete the map</source>
        <translation>マップを削除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>サイズ変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Import heights…</source>
        <translation>高さをインポート(&amp;I)…</translation>
    </message>
    <message>
        <source>Import heights</source>
        <translation>高さのインポート</translation>
    </message>
    <message>
        <source>Heights (*.csv *.tsv *.txt *.js *.json *.png *.jpg *.bmp *.tif *.tmx *.tmj);;All files (*)</source>
        <translation>高さ (*.csv *.tsv *.txt *.js *.json *.png *.jpg *.bmp *.tif *.tmx *.tmj);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>&amp;Export the map…</source>
        <translation>マップをエクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>Reading heights…</source>
        <translation>高さを読み込んでいます…</translation>
    </message>
    <message>
        <source>The heights were not imported.</source>
        <translation>高さはインポートしていません。</translation>
    </message>
    <message>
        <source>Greatest height</source>
        <translation>最大の高さ</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>マップのサイズ変更</translation>
    </message>
    <message>
        <source>CSV (*.csv);;JavaScript array (*.js);;Heightmap image (*.png);;Model (*.glb)</source>
        <translation>CSV (*.csv);;JavaScript の配列 (*.js);;高さマップ画像 (*.png);;モデル (*.glb)</translation>
    </message>
    <message>
        <source>Export the map</source>
        <translation>マップのエクスポート</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>書き出しています…</translation>
    </message>
    <message>
        <source>The map was not exported.</source>
        <translation>マップはエクスポートしていません。</translation>
    </message>
    <message>
        <source>Import a &amp;Tiled or LDtk level…</source>
        <translation>Tiled・LDtk のレベルを取り込む(&amp;T)…</translation>
    </message>
    <message>
        <source>Import a level</source>
        <translation>レベルを取り込む</translation>
    </message>
    <message>
        <source>The level was not imported.</source>
        <translation>レベルを取り込めませんでした。</translation>
    </message>
    <message>
        <source>Reading the level…</source>
        <translation>レベルを読み込んでいます…</translation>
    </message>
    <message>
        <source>D&amp;uplicate the map</source>
        <translation>マップを複製(&amp;U)</translation>
    </message>
    <message>
        <source>Levels (*.tmx *.tmj *.world *.json *.ldtk);;All files (*)</source>
        <translation>レベル (*.tmx *.tmj *.world *.json *.ldtk);;すべてのファイル (*)</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapCostList</name>
    <message>
        <source>What each map needs</source>
        <translation>マップごとに必要なもの</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>ファイル</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Pixels</source>
        <translation>ピクセル</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>サウンド</translation>
    </message>
    <message>
        <source>&amp;Show its files</source>
        <translation>ファイルを表示(&amp;S)</translation>
    </message>
    <message>
        <source>(every map)</source>
        <translation>(全マップ共通)</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapEditor</name>
    <message>
        <source>This project has no map yet.
Add one, or paste a grid of numbers.</source>
        <translation>このプロジェクトにはまだマップがありません。
マップを追加するか、数字の表を貼り付けてください。</translation>
    </message>
    <message>
        <source>Add a map</source>
        <translation>マップを追加</translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation>何も変更していません: %1</translation>
    </message>
    <message>
        <source>E&amp;vents of the chosen thing, or of the map</source>
        <translation>選んだ配置物またはマップのイベント(&amp;V)</translation>
    </message>
    <message>
        <source>Right-drag or Alt+arrows to look around, and with Shift to slide. Scroll to zoom.</source>
        <translation>右ドラッグか Alt+矢印キーで見回し、Shift も押すと平行移動。スクロールでズーム。</translation>
    </message>
    <message>
        <source>Generate</source>
        <translation>生成</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapInspector</name>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 マス</translation>
    </message>
    <message>
        <source>No map yet</source>
        <translation>マップはまだありません</translation>
    </message>
    <message>
        <source>Unpainted colours</source>
        <translation>塗っていない所の色</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapTools</name>
    <message>
        <source>Type a height, or press + and −. Paste from a spreadsheet or from code.</source>
        <translation>高さを入力するか、+ と − を押します。表計算ソフトやコードから貼り付けもできます。</translation>
    </message>
    <message>
        <source>Drag from the foot of the ramp to its top.</source>
        <translation>坂の下から上へドラッグします。</translation>
    </message>
    <message>
        <source>There is no kind to place. Add one in the Kinds tab.</source>
        <translation>配置できる種類がありません。「種類」タブで追加してください。</translation>
    </message>
    <message>
        <source>Click or drag in either view. The brush is in the Inspector.</source>
        <translation>どちらのビューでもクリックかドラッグで使えます。ブラシはインスペクターにあります。</translation>
    </message>
    <message>
        <source>Move things</source>
        <translation>配置物の移動</translation>
    </message>
    <message>
        <source>Delete things</source>
        <translation>配置物の削除</translation>
    </message>
    <message>
        <source>Copy things</source>
        <translation>配置物のコピー</translation>
    </message>
    <message>
        <source>Type a material&apos;s number, or pick one in the Inspector and paint with it.</source>
        <translation>マテリアルの番号を入力するか、インスペクターで選んで塗ります。</translation>
    </message>
    <message>
        <source>Type a tile&apos;s number, or pick tiles in the Inspector and paint with them.</source>
        <translation>タイルの番号を入力するか、インスペクターで選んで塗ります。</translation>
    </message>
    <message>
        <source>Drag from one bank to the other.</source>
        <translation>こちらの岸から向こう岸までドラッグします。</translation>
    </message>
    <message>
        <source>Click a thing, then each place that it goes to. The same cell again goes up. Backspace takes one back.</source>
        <translation>配置物をクリックし、続けて行き先を順にクリックします。同じマスをもう一度押すと上へ、Backspace でひとつ戻ります。</translation>
    </message>
    <message>
        <source>Click a cell to paint with what it has.</source>
        <translation>マスをクリックすると、その内容で塗れます。</translation>
    </message>
    <message>
        <source>Click or drag to place the kind chosen in the Inspector. Shift stacks it.</source>
        <translation>クリックかドラッグで、インスペクターで選んだ種類を置きます。Shift で上に積めます。</translation>
    </message>
    <message>
        <source>there is nothing to paint with. Pick a material or a tile in the Inspector.</source>
        <translation>塗るものがありません。インスペクターでマテリアルかタイルを選んでください。</translation>
    </message>
    <message>
        <source>Select</source>
        <translation>選択</translation>
    </message>
    <message>
        <source>Sculpt</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>建てる</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Type a height. A roof or a bridge is solid from its underside up to its top.</source>
        <translation>高さを入力します。屋根や橋は、下面から上面までがふさがります。</translation>
    </message>
    <message>
        <source>Drag things to move them, with Ctrl to copy. T turns them. In the 3D view, the handles raise, turn and scale.</source>
        <translation>配置物はドラッグで移動、Ctrl+ドラッグでコピー、T で回転。3D 表示ではハンドルで高さ、向き、大きさを変えられます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::MatchPanel</name>
    <message>
        <source>Show &amp;collision shapes</source>
        <translation>当たり判定を表示(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Free camera</source>
        <translation>自由カメラ(&amp;F)</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>選択中</translation>
    </message>
    <message>
        <source>Press F5 to play. While paused, click a thing to see its fields and its path.</source>
        <translation>F5 でプレイします。一時停止中に配置物をクリックすると、値と軌跡が見られます。</translation>
    </message>
    <message>
        <source>Things</source>
        <translation>配置物</translation>
    </message>
    <message>
        <source>Running game</source>
        <translation>実行中のゲーム</translation>
    </message>
</context>
<context>
    <name>tsumiki::MaterialPalette</name>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>側面</translation>
    </message>
    <message>
        <source>From a &amp;colour…</source>
        <translation>色から(&amp;C)…</translation>
    </message>
    <message>
        <source>From a &amp;tileset…</source>
        <translation>タイルセットから(&amp;T)…</translation>
    </message>
    <message>
        <source>A &amp;hole</source>
        <translation>穴(&amp;H)</translation>
    </message>
    <message>
        <source>Hole</source>
        <translation>穴</translation>
    </message>
    <message>
        <source>The &amp;standard set</source>
        <translation>標準セット(&amp;S)</translation>
    </message>
    <message>
        <source>Add a material</source>
        <translation>マテリアルを追加</translation>
    </message>
    <message>
        <source>Delete the material</source>
        <translation>マテリアルを削除</translation>
    </message>
    <message>
        <source>Use no tile</source>
        <translation>タイルを使わない</translation>
    </message>
    <message>
        <source>Pick a tile…</source>
        <translation>タイルを選ぶ…</translation>
    </message>
    <message>
        <source>Pick a tile</source>
        <translation>タイルを選ぶ</translation>
    </message>
    <message>
        <source>The project has no tileset yet. Drop one on the window.</source>
        <translation>タイルセットがまだありません。ウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>The material was not added.</source>
        <translation>マテリアルを追加できませんでした。</translation>
    </message>
    <message>
        <source>Level colours</source>
        <translation>段の色</translation>
    </message>
    <message>
        <source>Its events (%1)…</source>
        <translation>イベント (%1)…</translation>
    </message>
    <message>
        <source>Water %1</source>
        <translation>水 %1</translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation>タイル %1</translation>
    </message>
    <message>
        <source>Autotile %1</source>
        <translation>オートタイル %1</translation>
    </message>
    <message>
        <source>Draw it in the pixel editor</source>
        <translation>ドット絵エディターで描く</translation>
    </message>
    <message>
        <source>A tile of %1</source>
        <translation>%1 のタイル</translation>
    </message>
    <message>
        <source>The tile was not made.</source>
        <translation>タイルを作れませんでした。</translation>
    </message>
</context>
<context>
    <name>tsumiki::MessagePreview</name>
    <message>
        <source>Next page</source>
        <translation>次のページ</translation>
    </message>
    <message>
        <source>First page</source>
        <translation>最初のページ</translation>
    </message>
</context>
<context>
    <name>tsumiki::Meters</name>
    <message>
        <source>Limits</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Largest: %1</source>
        <translation>最大: %1</translation>
    </message>
</context>
<context>
    <name>tsumiki::ModelChoices</name>
    <message>
        <source>Let players choose among its skins</source>
        <translation>スキンをプレイヤーが選べるようにする</translation>
    </message>
    <message>
        <source>Deeper (sRGB)</source>
        <translation>濃い色 (sRGB)</translation>
    </message>
    <message>
        <source>Paler (linear)</source>
        <translation>淡い色 (リニア)</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>色</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>テクスチャ</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>That image cannot be its texture.</source>
        <translation>この画像はテクスチャにできません。</translation>
    </message>
</context>
<context>
    <name>tsumiki::MoveTool</name>
    <message>
        <source>Drag to move the selected cells, with every layer and the things on them.</source>
        <translation>ドラッグすると、選んだマスがすべてのレイヤーと配置物ごと動きます。</translation>
    </message>
    <message>
        <source>Drag to move the selected cells of this layer.</source>
        <translation>ドラッグすると、このレイヤーの選んだマスが動きます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::NewCharacterDialog</name>
    <message>
        <source>New character</source>
        <translation>新しいキャラクター</translation>
    </message>
    <message>
        <source>Play as this character</source>
        <translation>このキャラクターで遊ぶ</translation>
    </message>
    <message>
        <source>Begin with a figure of ours, or with empty frames</source>
        <translation>もとにする絵か、白紙のコマを選びます</translation>
    </message>
    <message>
        <source>Empty frames</source>
        <translation>白紙のコマ</translation>
    </message>
    <message>
        <source>Begin with this</source>
        <translation>これをもとにする</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 ピクセル</translation>
    </message>
</context>
<context>
    <name>tsumiki::NewFolderDialog</name>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>Give the project a name, with no slash in it.</source>
        <translation>スラッシュを含まない名前を付けてください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::OptionList</name>
    <message>
        <source>Options</source>
        <translation>選択肢</translation>
    </message>
    <message>
        <source>Add an option</source>
        <translation>選択肢を追加</translation>
    </message>
    <message>
        <source>Duplicate the option</source>
        <translation>選択肢を複製</translation>
    </message>
    <message>
        <source>Move the option up</source>
        <translation>選択肢を上へ</translation>
    </message>
    <message>
        <source>Move the option down</source>
        <translation>選択肢を下へ</translation>
    </message>
    <message>
        <source>Delete the option</source>
        <translation>選択肢を削除</translation>
    </message>
</context>
<context>
    <name>tsumiki::OwnerList</name>
    <message>
        <source>Rename the named event or the variable…</source>
        <translation>コモンイベントや変数の名前を変更…</translation>
    </message>
    <message>
        <source>Delete the named event</source>
        <translation>コモンイベントを削除</translation>
    </message>
    <message>
        <source>Add a named event…</source>
        <translation>コモンイベントを追加…</translation>
    </message>
    <message>
        <source>Whose events</source>
        <translation>イベントの持ち主</translation>
    </message>
    <message>
        <source>Whose</source>
        <translation>持ち主</translation>
    </message>
    <message>
        <source>Maps and things</source>
        <translation>マップと配置物</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Named events</source>
        <translation>コモンイベント</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Materials</source>
        <translation>マテリアル</translation>
    </message>
    <message>
        <source>Named event</source>
        <translation>コモンイベント</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Uses of items</source>
        <translation>アイテムを使ったとき</translation>
    </message>
</context>
<context>
    <name>tsumiki::PicturePicker</name>
    <message>
        <source>Pick a face</source>
        <translation>顔を選ぶ</translation>
    </message>
    <message>
        <source>Pick an icon</source>
        <translation>アイコンを選ぶ</translation>
    </message>
    <message>
        <source>Sheets</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>絵</translation>
    </message>
    <message>
        <source>To add your own, drop a picture or a sheet of them on the window.</source>
        <translation>自分の絵を加えるには、画像やシートをウィンドウにドロップします。</translation>
    </message>
    <message>
        <source>Single pictures</source>
        <translation>1 枚ずつの絵</translation>
    </message>
    <message>
        <source>Ready-made icons</source>
        <translation>できあいのアイコン</translation>
    </message>
</context>
<context>
    <name>tsumiki::PixelCommands</name>
    <message>
        <source>Onion skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Shows the step before in red, and the one after in blue.</source>
        <translation>前のステップを赤、次のステップを青で表示します。</translation>
    </message>
    <message>
        <source>Tiled</source>
        <translation>並べて表示</translation>
    </message>
    <message>
        <source>Shows the frame repeated, as ground is.</source>
        <translation>地面のように、コマを敷きつめて表示します。</translation>
    </message>
    <message>
        <source>Add a frame</source>
        <translation>コマの追加</translation>
    </message>
    <message>
        <source>Adds a copy of this one, to play after it.</source>
        <translation>このコマを複製して、すぐ後ろで再生します。</translation>
    </message>
    <message>
        <source>Storing the image…</source>
        <translation>画像を書きこんでいます…</translation>
    </message>
    <message>
        <source>Make the image drawable</source>
        <translation>画像を描ける形にする</translation>
    </message>
    <message>
        <source>The image was not changed.</source>
        <translation>画像は変更していません。</translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation>えんぴつ</translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation>消しゴム</translation>
    </message>
    <message>
        <source>Fill</source>
        <translation>塗りつぶし</translation>
    </message>
    <message>
        <source>Straight line</source>
        <translation>直線</translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation>スポイト</translation>
    </message>
    <message>
        <source>Ctrl+click does the same with any tool.</source>
        <translation>どのツールでも、Ctrl+クリックで同じことができます。</translation>
    </message>
    <message>
        <source>Select and move</source>
        <translation>選択と移動</translation>
    </message>
    <message>
        <source>Drag a box, and then drag it to move its pixels.</source>
        <translation>ドラッグで囲み、その中をドラッグすると動かせます。</translation>
    </message>
    <message>
        <source>Mirror drawing</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Draws on the left and the right at once.</source>
        <translation>左右に同時に描きます。</translation>
    </message>
    <message>
        <source>Copy, flip…</source>
        <translation>コピー・反転…</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Erase</source>
        <translation>消去(&amp;E)</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>左右に反転(&amp;L)</translation>
    </message>
    <message>
        <source>Flip &amp;upside down</source>
        <translation>上下に反転(&amp;U)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>The frame was not added.</source>
        <translation>コマを追加できませんでした。</translation>
    </message>
    <message>
        <source>Change this image?</source>
        <translation>この画像を描きかえますか？</translation>
    </message>
    <message>
        <source>Change it here</source>
        <translation>ここで描きかえる</translation>
    </message>
</context>
<context>
    <name>tsumiki::PixelInspector</name>
    <message>
        <source>Frame %1</source>
        <translation>コマ %1</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>好きな色…</translation>
    </message>
    <message>
        <source>Colours of the image</source>
        <translation>この画像の色</translation>
    </message>
    <message>
        <source>Other colours</source>
        <translation>ほかの色</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>コマ</translation>
    </message>
</context>
<context>
    <name>tsumiki::PixelTools</name>
    <message>
        <source>Move pixels</source>
        <translation>ピクセルの移動</translation>
    </message>
    <message>
        <source>Erase pixels</source>
        <translation>ピクセルの消去</translation>
    </message>
    <message>
        <source>Draw pixels</source>
        <translation>ピクセルの描画</translation>
    </message>
    <message>
        <source>Flip pixels</source>
        <translation>ピクセルの反転</translation>
    </message>
    <message>
        <source>there is no picture on the clipboard. Copy some pixels first.</source>
        <translation>クリップボードに画像がありません。先にピクセルをコピーしてください。</translation>
    </message>
    <message>
        <source>the picture on the clipboard is %1 × %2 pixels, and this frame only %3 × %4. Copy a smaller part.</source>
        <translation>クリップボードの画像は %1 × %2 ピクセルですが、このコマは %3 × %4 です。もっと小さい範囲をコピーしてください。</translation>
    </message>
    <message>
        <source>Paste pixels</source>
        <translation>ピクセルの貼り付け</translation>
    </message>
</context>
<context>
    <name>tsumiki::PixelView</name>
    <message>
        <source>Pixels of the frame</source>
        <translation>コマのピクセル</translation>
    </message>
</context>
<context>
    <name>tsumiki::PlayControls</name>
    <message>
        <source>&amp;Play</source>
        <translation>プレイ(&amp;P)</translation>
    </message>
    <message>
        <source>P&amp;ause</source>
        <translation>一時停止(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Stop</source>
        <translation>停止(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Developer overlay</source>
        <translation>開発者オーバーレイ(&amp;D)</translation>
    </message>
    <message>
        <source>The game cannot start.</source>
        <translation>ゲームを開始できません。</translation>
    </message>
    <message>
        <source>S&amp;kip the start screen</source>
        <translation>スタート画面を飛ばす(&amp;K)</translation>
    </message>
    <message>
        <source>Take &amp;over from here</source>
        <translation>ここから操作する(&amp;O)</translation>
    </message>
    <message>
        <source>Save this &amp;run…</source>
        <translation>このプレイを保存(&amp;R)…</translation>
    </message>
    <message>
        <source>P&amp;lay a saved run…</source>
        <translation>保存したプレイを再生(&amp;L)…</translation>
    </message>
    <message>
        <source>Save this run</source>
        <translation>このプレイを保存</translation>
    </message>
    <message>
        <source>Replay (*.jsonl)</source>
        <translation>リプレイ (*.jsonl)</translation>
    </message>
    <message>
        <source>The run was not saved.</source>
        <translation>プレイを保存できませんでした。</translation>
    </message>
    <message>
        <source>Play a saved run</source>
        <translation>保存したプレイを再生</translation>
    </message>
    <message>
        <source>The run cannot be played.</source>
        <translation>プレイを再生できません。</translation>
    </message>
    <message>
        <source>Step &amp;back</source>
        <translation>コマ戻し(&amp;B)</translation>
    </message>
    <message>
        <source>S&amp;tep forward</source>
        <translation>コマ送り(&amp;T)</translation>
    </message>
    <message>
        <source>Run this game&apos;s scripts?</source>
        <translation>このゲームのスクリプトを実行しますか？</translation>
    </message>
    <message>
        <source>Trust it and play</source>
        <translation>信頼してプレイ</translation>
    </message>
</context>
<context>
    <name>tsumiki::Player</name>
    <message>
        <source>The run is saved as %1</source>
        <translation>プレイを %1 に保存しました</translation>
    </message>
    <message>
        <source>The last good %1 is still running.
%2</source>
        <translation>最後に正しく動いた %1 で続けています。
%2</translation>
    </message>
    <message>
        <source>The game was not saved: %1</source>
        <translation>セーブできませんでした: %1</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>セーブデータ</translation>
    </message>
    <message>
        <source>My run</source>
        <translation>プレイ記録</translation>
    </message>
</context>
<context>
    <name>tsumiki::PlayerWindow</name>
    <message>
        <source>Open a game</source>
        <translation>ゲームを開く</translation>
    </message>
    <message>
        <source>Tsumiki game (*.tsumiki)</source>
        <translation>Tsumiki のゲーム (*.tsumiki)</translation>
    </message>
    <message>
        <source>Run this game&apos;s scripts?</source>
        <translation>このゲームのスクリプトを実行しますか？</translation>
    </message>
    <message>
        <source>You can also play it as a page in your browser, which keeps scripts away from your files.</source>
        <translation>ブラウザーでページとして遊ぶこともできます。ブラウザーでは、スクリプトはあなたのファイルに触れられません。</translation>
    </message>
    <message>
        <source>Play in the browser</source>
        <translation>ブラウザーで遊ぶ</translation>
    </message>
    <message>
        <source>Trust it and play here</source>
        <translation>信頼してここで遊ぶ</translation>
    </message>
    <message>
        <source>Making the page…</source>
        <translation>ページを作成しています…</translation>
    </message>
    <message>
        <source>No browser would open it. Open %1 yourself.</source>
        <translation>ブラウザーで開けませんでした。%1 を自分で開いてください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::PlaytestPanel</name>
    <message>
        <source>Pla&amp;ytest</source>
        <translation>自動テストプレイ(&amp;Y)</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>自動テストプレイ</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>How long to search</source>
        <translation>探索する時間</translation>
    </message>
    <message>
        <source>Up to %1 s</source>
        <translation>最長 %1 秒</translation>
    </message>
    <message>
        <source>What the playtest found</source>
        <translation>自動テストプレイの結果</translation>
    </message>
    <message>
        <source>&amp;Watch the way there</source>
        <translation>そこまでの道のりを再生(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Show it on the map</source>
        <translation>マップで表示(&amp;S)</translation>
    </message>
    <message>
        <source>The game has changed since it was playtested.</source>
        <translation>自動テストプレイの後で、ゲームが変更されています。</translation>
    </message>
    <message>
        <source>Game → Playtest looks for a way to win the game, by playing it.</source>
        <translation>「ゲーム → 自動テストプレイ」で、実際にプレイしてクリアする方法を探せます。</translation>
    </message>
    <message>
        <source>The game cannot be playtested.</source>
        <translation>自動テストプレイを開始できません。</translation>
    </message>
    <message>
        <source>Everything was reached. No soft lock or trap was found, and no leap or fight seems hard.</source>
        <translation>すべてにたどり着けました。進行不能や詰む場所は見つからず、難しそうなジャンプや戦いもありません。</translation>
    </message>
    <message>
        <source>Getting the run ready…</source>
        <translation>プレイを準備しています…</translation>
    </message>
</context>
<context>
    <name>tsumiki::ProblemTally</name>
    <message numerus="yes">
        <source>%n error(s)</source>
        <translation>
            <numerusform>エラー %n 件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>警告 %n 件</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::ProblemsModel</name>
    <message>
        <source>No problems. The game is ready to export.</source>
        <translation>問題はありません。エクスポートできます。</translation>
    </message>
    <message>
        <source>Checking the scripts…</source>
        <translation>スクリプトを確認しています…</translation>
    </message>
</context>
<context>
    <name>tsumiki::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>&amp;Go to its cause</source>
        <translation>原因の場所へ移動(&amp;G)</translation>
    </message>
</context>
<context>
    <name>tsumiki::ProjectCommands</name>
    <message>
        <source>&amp;New project…</source>
        <translation>新しいプロジェクト(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open project…</source>
        <translation>プロジェクトを開く(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>エクスポート(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Close project</source>
        <translation>プロジェクトを閉じる(&amp;C)</translation>
    </message>
    <message>
        <source>Open project</source>
        <translation>プロジェクトを開く</translation>
    </message>
    <message>
        <source>Unsaved changes</source>
        <translation>保存されていない変更</translation>
    </message>
    <message>
        <source>Save the changes to &quot;%1&quot;?</source>
        <translation>&quot;%1&quot; への変更を保存しますか？</translation>
    </message>
    <message>
        <source>Opening the project…</source>
        <translation>プロジェクトを開いています…</translation>
    </message>
    <message>
        <source>The project was not opened.</source>
        <translation>プロジェクトを開けませんでした。</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>プロジェクトを保存できませんでした。</translation>
    </message>
    <message>
        <source>Saved.</source>
        <translation>保存しました。</translation>
    </message>
    <message>
        <source>The game was not exported.</source>
        <translation>ゲームをエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>No recovery copy was made: %1</source>
        <translation>復元用のコピーを作れませんでした: %1</translation>
    </message>
    <message>
        <source>Changed in two places</source>
        <translation>両方で変更されています</translation>
    </message>
    <message>
        <source>Another program has changed what you have edited here too:

%1</source>
        <translation>ここで編集したファイルを、別のプログラムも変更しました:

%1</translation>
    </message>
    <message>
        <source>Load the other version</source>
        <translation>向こうの内容を読み込む</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>こちらの内容を残す</translation>
    </message>
    <message>
        <source>Already open</source>
        <translation>すでに開いています</translation>
    </message>
    <message>
        <source>%1 is open in another window. Saving in one can overwrite the work of the other.</source>
        <translation>%1 は別のウィンドウで開いています。片方で保存すると、もう片方の作業を上書きすることがあります。</translation>
    </message>
    <message>
        <source>Open it anyway</source>
        <translation>それでも開く</translation>
    </message>
    <message>
        <source>Recover unsaved work</source>
        <translation>未保存の作業の復元</translation>
    </message>
    <message>
        <source>Tsumiki did not close properly, and has a copy of the work that was not saved.</source>
        <translation>Tsumiki は正しく終了しませんでした。保存されなかった作業のコピーがあります。</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>破棄する</translation>
    </message>
    <message>
        <source>Recover it</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>The work was not recovered.</source>
        <translation>作業は復元していません。</translation>
    </message>
    <message>
        <source>Checking the game…</source>
        <translation>ゲームをチェックしています…</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>名前を付けて保存(&amp;A)…</translation>
    </message>
    <message>
        <source>Saving would replace what another program has left on disk, which cannot be read:

%1</source>
        <translation>保存すると、ほかのプログラムが残した、読み込めないファイルを上書きします。

%1</translation>
    </message>
    <message>
        <source>Replace it with mine</source>
        <translation>自分の版で上書き</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新しいプロジェクト</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Template</source>
        <translation>テンプレート(&amp;T)</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>名前を付けて保存</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Saved in %1.</source>
        <translation>%1 に保存しました。</translation>
    </message>
    <message>
        <source>It is the same &amp;game: players keep their saved games and best scores</source>
        <translation>同じゲームとして扱う（セーブデータとハイスコアを引き継ぐ）(&amp;G)</translation>
    </message>
    <message>
        <source>Copying friends&apos; runs…</source>
        <translation>友だちのプレイ記録をコピーしています…</translation>
    </message>
    <message>
        <source>The project is saved, but friends&apos; runs were not copied with it.</source>
        <translation>プロジェクトは保存しましたが、友だちのプレイ記録はコピーできませんでした。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ProjectTree</name>
    <message>
        <source>Project</source>
        <translation>プロジェクト</translation>
    </message>
    <message>
        <source>Double-click to open it in another program. Play uses what you save there.</source>
        <translation>ダブルクリックすると別のアプリで開きます。そこで保存した内容がプレイに使われます。</translation>
    </message>
    <message>
        <source>Maps</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>No program is set up for it. Open %1 by hand.</source>
        <translation>対応するアプリが設定されていません。%1 を直接開いてください。</translation>
    </message>
    <message>
        <source>Kinds</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Sprites</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Drag a kind, a sprite or a model onto the map, or any of them or an image onto a slot of looks.</source>
        <translation>種類、スプライト、モデルをマップへ、またはそれらや画像を着せ替えのスロットへドラッグします。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>削除(&amp;D)</translation>
    </message>
    <message>
        <source>Drag things into it. Folders make no difference to the game.</source>
        <translation>ここへドラッグして整理します。フォルダーはゲームに影響しません。</translation>
    </message>
    <message>
        <source>D&amp;uplicate the map</source>
        <translation>マップを複製(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;New folder…</source>
        <translation>新しいフォルダー(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Delete the folder, and keep what is in it</source>
        <translation>フォルダーを削除して中身は残す(&amp;D)</translation>
    </message>
    <message>
        <source>Rename the folder</source>
        <translation>フォルダー名の変更</translation>
    </message>
    <message>
        <source>Delete the folder</source>
        <translation>フォルダーの削除</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>新しいフォルダー</translation>
    </message>
</context>
<context>
    <name>tsumiki::RecipeMenu</name>
    <message>
        <source>Re&amp;cipes</source>
        <translation>レシピ(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tsumiki::RecordModel</name>
    <message>
        <source>Change a cell</source>
        <translation>セルの変更</translation>
    </message>
</context>
<context>
    <name>tsumiki::RecordView</name>
    <message>
        <source>Select all</source>
        <translation>すべて選択</translation>
    </message>
</context>
<context>
    <name>tsumiki::Recovery</name>
    <message>
        <source>Recover</source>
        <translation>復元</translation>
    </message>
</context>
<context>
    <name>tsumiki::ResizeDialog</name>
    <message>
        <source>Resize map</source>
        <translation>マップのサイズを変更</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>上</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>右上</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>左下</translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation>下</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>右下</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation>動かさない部分</translation>
    </message>
</context>
<context>
    <name>tsumiki::RowCommands</name>
    <message>
        <source>Duplicate</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>上へ移動</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>下へ移動</translation>
    </message>
    <message>
        <source>Delete the row</source>
        <translation>行を削除</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>切り取り</translation>
    </message>
    <message>
        <source>Rename its variable</source>
        <translation>変数の名前を変更</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Move a row</source>
        <translation>行の移動</translation>
    </message>
</context>
<context>
    <name>tsumiki::RunCommands</name>
    <message>
        <source>&amp;Watch a friend&apos;s run from here</source>
        <translation>友だちのプレイをここから再生(&amp;W)</translation>
    </message>
</context>
<context>
    <name>tsumiki::RunList</name>
    <message>
        <source>Friends&apos; runs</source>
        <translation>友だちのプレイ記録</translation>
    </message>
    <message>
        <source>It cannot be played</source>
        <translation>再生できません</translation>
    </message>
</context>
<context>
    <name>tsumiki::RunsPanel</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Watch</source>
        <translation>再生</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Add runs…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>The run&apos;s note</source>
        <translation>プレイ記録のメモ</translation>
    </message>
    <message>
        <source>&amp;Watch</source>
        <translation>再生(&amp;W)</translation>
    </message>
    <message>
        <source>Try the same keys in &amp;today&apos;s game</source>
        <translation>同じ操作を今のゲームで試す(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Show it on the map</source>
        <translation>マップで表示(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Rename…</source>
        <translation>名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>Re&amp;move</source>
        <translation>削除(&amp;M)</translation>
    </message>
    <message>
        <source>Add friends&apos; runs</source>
        <translation>友だちのプレイ記録を追加</translation>
    </message>
    <message>
        <source>Runs (*.jsonl *.txt)</source>
        <translation>プレイ記録 (*.jsonl *.txt)</translation>
    </message>
    <message>
        <source>Playing the runs through…</source>
        <translation>プレイ記録を調べています…</translation>
    </message>
    <message>
        <source>Ask a friend to choose “Save my run” in your game, and drop the file that they send here.</source>
        <translation>ゲームの「プレイ記録を保存」でできるファイルを友だちに送ってもらい、ここにドロップします。</translation>
    </message>
    <message>
        <source>Click a pin on the map to watch from there.</source>
        <translation>マップのピンをクリックすると、そこから再生します。</translation>
    </message>
    <message>
        <source>The run was not added.</source>
        <translation>プレイ記録を追加できませんでした。</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>「%1」</translation>
    </message>
    <message>
        <source>Played in the export of %1.</source>
        <translation>%1 のエクスポートでのプレイです。</translation>
    </message>
    <message>
        <source>Opening the export…</source>
        <translation>エクスポートの控えを開いています…</translation>
    </message>
    <message>
        <source>The run cannot be played.</source>
        <translation>プレイを再生できません。</translation>
    </message>
    <message>
        <source>This is the game as it was exported on %1. You can take over, but your edits do not reach it.</source>
        <translation>%1 にエクスポートしたときのゲームです。続きを操作できますが、編集は反映されません。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>The run was not renamed.</source>
        <translation>プレイ記録の名前を変更できませんでした。</translation>
    </message>
    <message>
        <source>Remove the run</source>
        <translation>プレイ記録を削除</translation>
    </message>
    <message>
        <source>Remove “%1” from this project? That cannot be undone, but the file that you added it from stays where it is.</source>
        <translation>「%1」をこのプロジェクトから削除しますか？ 元には戻せませんが、追加したときの元のファイルはそのまま残ります。</translation>
    </message>
    <message>
        <source>The run was not removed.</source>
        <translation>プレイ記録を削除できませんでした。</translation>
    </message>
    <message>
        <source>Add frie&amp;nds&apos; runs…</source>
        <translation>友だちのプレイ記録を追加(&amp;N)…</translation>
    </message>
    <message>
        <source>Press F8 to take over from your friend.</source>
        <translation>F8 を押すと、続きを自分で操作できます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ScatterTool</name>
    <message>
        <source>Drag over the things that are to be fewer.</source>
        <translation>減らしたい配置物の上をドラッグします。</translation>
    </message>
    <message>
        <source>Drag to scatter, and Shift+drag to thin out. Ctrl+click several kinds to mix them.</source>
        <translation>ドラッグでばらまき、Shift+ドラッグで間引きます。Ctrl+クリックで種類を混ぜられます。</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシの大きさ</translation>
    </message>
    <message>
        <source>Density</source>
        <translation>密度</translation>
    </message>
    <message>
        <source>Sizes vary by</source>
        <translation>大きさの幅</translation>
    </message>
    <message>
        <source>Turn each at random</source>
        <translation>向きをばらばらにする</translation>
    </message>
    <message>
        <source>Thin out</source>
        <translation>間引く</translation>
    </message>
    <message>
        <source>What to scatter</source>
        <translation>ばらまくもの</translation>
    </message>
</context>
<context>
    <name>tsumiki::ScriptPage</name>
    <message>
        <source>Add %1</source>
        <translation>%1 を追加</translation>
    </message>
    <message>
        <source>This game has no rules of its own yet.
Its kinds and things work without them.</source>
        <translation>このゲームにはまだ独自のルールがありません。
種類と配置物はルールなしでも動きます。</translation>
    </message>
    <message>
        <source>This game draws nothing of its own yet.
Its kinds&apos; appearances work without that.</source>
        <translation>このゲームにはまだ独自の描画がありません。
種類の見た目はそれなしでも表示されます。</translation>
    </message>
    <message>
        <source>Typing</source>
        <translation>入力</translation>
    </message>
    <message>
        <source>Convert it from Shift_JIS</source>
        <translation>Shift_JIS から変換</translation>
    </message>
    <message>
        <source>It is not in Shift_JIS. Convert it in another editor.</source>
        <translation>Shift_JIS ではありません。ほかのエディターで変換してください。</translation>
    </message>
    <message>
        <source>Convert to UTF-8</source>
        <translation>UTF-8 に変換</translation>
    </message>
    <message>
        <source>%1 is not in UTF-8. If its text looks right below, convert it to edit it.</source>
        <translation>%1 は UTF-8 ではありません。下の文字が正しく見えるなら、変換すると編集できます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ScriptsPanel</name>
    <message>
        <source>&amp;Find and replace…</source>
        <translation>検索と置換(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Go to line…</source>
        <translation>行へ移動(&amp;G)…</translation>
    </message>
    <message>
        <source>game.js holds the rules, and visual.js the pictures.

Type a dot after g, ctx or snapshot to see what it has, or a quote for the names in this project. Ctrl+Space asks again.

Save while the game runs, and it carries on with the new script.</source>
        <translation>game.js にルールを、visual.js に描画を書きます。

g、ctx、snapshot の後にドットを打つとメンバーが、引用符を打つとプロジェクト内の名前が出ます。Ctrl+Space でもう一度表示します。

プレイ中に保存すると、新しいスクリプトでそのまま続きます。</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>行へ移動</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行</translation>
    </message>
</context>
<context>
    <name>tsumiki::SeekProgressBar</name>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>Playing up to here again: %p%</source>
        <translation>ここまでをやり直しています: %p%</translation>
    </message>
    <message>
        <source>Pause where it has got to. The rest of the recording stays.</source>
        <translation>ここまで進んだところで一時停止します。記録の続きは残ります。</translation>
    </message>
</context>
<context>
    <name>tsumiki::SelectionCommands</name>
    <message>
        <source>Cu&amp;t</source>
        <translation>切り取り(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>コピー(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>貼り付け(&amp;P)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>すべて選択(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Duplicate the things</source>
        <translation>配置物を複製(&amp;D)</translation>
    </message>
    <message>
        <source>T&amp;urn clockwise</source>
        <translation>時計回りに回転(&amp;U)</translation>
    </message>
    <message>
        <source>Flip &amp;left to right</source>
        <translation>左右に反転(&amp;L)</translation>
    </message>
    <message>
        <source>Flip top to &amp;bottom</source>
        <translation>上下に反転(&amp;B)</translation>
    </message>
    <message>
        <source>Reading heights…</source>
        <translation>高さを読み込んでいます…</translation>
    </message>
    <message>
        <source>no thing is selected.</source>
        <translation>配置物が選択されていません。</translation>
    </message>
    <message>
        <source>Turn things</source>
        <translation>配置物の回転</translation>
    </message>
    <message>
        <source>D&amp;elete</source>
        <translation>削除(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Make a stamp…</source>
        <translation>スタンプを作る(&amp;M)…</translation>
    </message>
    <message>
        <source>All la&amp;yers</source>
        <translation>全レイヤー(&amp;Y)</translation>
    </message>
</context>
<context>
    <name>tsumiki::SelectionFields</name>
    <message>
        <source>Copy its place for a script</source>
        <translation>スクリプト用に位置をコピー</translation>
    </message>
    <message numerus="yes">
        <source>%n block(s) high</source>
        <translation>
            <numerusform>高さ %n ブロック</numerusform>
        </translation>
    </message>
    <message>
        <source>Painted with %1</source>
        <translation>ペイント: %1</translation>
    </message>
    <message>
        <source>Roof or bridge %1, from %2 up to %3</source>
        <translation>屋根・橋 %1: 高さ %2 から %3 まで</translation>
    </message>
    <message>
        <source>Rows %1 to %2, columns %3 to %4</source>
        <translation>%1～%2 行、%3～%4 列</translation>
    </message>
    <message>
        <source>%1 to %2 blocks high</source>
        <translation>高さ %1～%2 ブロック</translation>
    </message>
    <message>
        <source>Row %1, column %2</source>
        <translation>%1 行 %2 列</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 マス</translation>
    </message>
</context>
<context>
    <name>tsumiki::SettingsForm</name>
    <message>
        <source> blocks</source>
        <translation> ブロック</translation>
    </message>
    <message>
        <source>Change a setting</source>
        <translation>設定の変更</translation>
    </message>
    <message>
        <source>Put commas between them</source>
        <translation>カンマで区切ります</translation>
    </message>
    <message>
        <source> blocks/s</source>
        <translation> ブロック/秒</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>常に表示</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>表示しない</translation>
    </message>
    <message>
        <source>°/s</source>
        <translation>°/秒</translation>
    </message>
</context>
<context>
    <name>tsumiki::SheetDialog</name>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
</context>
<context>
    <name>tsumiki::SheetReport</name>
    <message>
        <source>Slice by hand</source>
        <translation>手で切り分ける</translation>
    </message>
    <message>
        <source>Slice all the rest</source>
        <translation>残りをすべて切り分ける</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Makes a sprite of it by the likeliest layout, for you to correct.</source>
        <translation>いちばんありそうな並びでスプライトにします。あとから手で直せます。</translation>
    </message>
    <message>
        <source>Imported images</source>
        <translation>インポートした画像</translation>
    </message>
    <message>
        <source>Became the sprite %1.</source>
        <translation>スプライト %1 になりました。</translation>
    </message>
    <message>
        <source>Not sliced.</source>
        <translation>切り分けていません。</translation>
    </message>
    <message>
        <source>Not sliced: %1</source>
        <translation>切り分けていません: %1</translation>
    </message>
    <message>
        <source>%1 of %2 images became sprites.</source>
        <translation>画像 %2 枚のうち %1 枚がスプライトになりました。</translation>
    </message>
</context>
<context>
    <name>tsumiki::SheetView</name>
    <message>
        <source>Sheet</source>
        <translation>シート</translation>
    </message>
    <message>
        <source>Add a frame</source>
        <translation>コマの追加</translation>
    </message>
    <message>
        <source>Delete a frame</source>
        <translation>コマの削除</translation>
    </message>
    <message>
        <source>Place the pivot</source>
        <translation>基準点を置く</translation>
    </message>
</context>
<context>
    <name>tsumiki::SliceInspector</name>
    <message>
        <source>Likely layouts</source>
        <translation>並びの候補</translation>
    </message>
    <message>
        <source>Character</source>
        <translation>キャラクター</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>プリセット</translation>
    </message>
    <message>
        <source>Which one</source>
        <translation>何人目</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>透過色</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>基準点</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>Cell size</source>
        <translation>セルの寸法</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>幅</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>セルの数</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>余白</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translation>間隔</translation>
    </message>
    <message>
        <source>Use a preset</source>
        <translation>プリセットの適用</translation>
    </message>
    <message>
        <source>Place the pivot</source>
        <translation>基準点を置く</translation>
    </message>
    <message>
        <source>None</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Feet</source>
        <translation>足元</translation>
    </message>
    <message>
        <source>Middle</source>
        <translation>中央</translation>
    </message>
    <message>
        <source>Placed by hand</source>
        <translation>手で指定</translation>
    </message>
    <message>
        <source>%1×%2 cells of %3×%4</source>
        <translation>%3×%4 のセル %1×%2 個</translation>
    </message>
    <message>
        <source>%1, gaps %2/%3</source>
        <translation>%1、余白 %2/%3</translation>
    </message>
    <message>
        <source>Rectangles by hand</source>
        <translation>手で四角を指定</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>プリセットなし</translation>
    </message>
    <message numerus="yes">
        <source>%n separate island(s)</source>
        <translation>
            <numerusform>ばらばらの絵 %n 個</numerusform>
        </translation>
    </message>
    <message>
        <source>Click to remove it. The tool Colour key picks another.</source>
        <translation>クリックで解除します。別の色は「透過色」ツールで選べます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::SpriteCursor</name>
    <message>
        <source>Slice</source>
        <translation>切り分け</translation>
    </message>
    <message>
        <source>Change the colour key</source>
        <translation>透過色の変更</translation>
    </message>
    <message>
        <source>Set a direction</source>
        <translation>向きの設定</translation>
    </message>
</context>
<context>
    <name>tsumiki::SpritesPanel</name>
    <message>
        <source>Play as this sprite</source>
        <translation>このスプライトで遊ぶ</translation>
    </message>
    <message>
        <source>Makes it the player&apos;s appearance. Then press F5.</source>
        <translation>プレイヤーの見た目にします。そのあと F5 を押してください。</translation>
    </message>
    <message>
        <source>The player now looks like this. Press F5 to play.</source>
        <translation>プレイヤーがこの見た目になりました。F5 で遊べます。</translation>
    </message>
    <message>
        <source>Click it, and steer with the arrow keys.</source>
        <translation>クリックして、矢印キーで動かせます。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation>何も変更していません: %1</translation>
    </message>
    <message>
        <source>Drag the lines and rectangles</source>
        <translation>線や四角をドラッグする</translation>
    </message>
    <message>
        <source>Click frames to add them to the clip</source>
        <translation>コマをクリックしてクリップに加える</translation>
    </message>
    <message>
        <source>Place the pivot</source>
        <translation>基準点を置く</translation>
    </message>
    <message>
        <source>Pick the colour key</source>
        <translation>透過色を選ぶ</translation>
    </message>
    <message>
        <source>Export the slices</source>
        <translation>コマをエクスポート</translation>
    </message>
    <message>
        <source>As PNG files…</source>
        <translation>PNG ファイルとして…</translation>
    </message>
    <message>
        <source>As an atlas…</source>
        <translation>アトラスとして…</translation>
    </message>
    <message>
        <source>Slice an image…</source>
        <translation>画像を切り分ける…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>スプライト</translation>
    </message>
    <message>
        <source>Slice an image of the project…</source>
        <translation>プロジェクトの画像を切り分ける…</translation>
    </message>
    <message>
        <source>Drop a sprite sheet here, with its atlas if it has one.</source>
        <translation>スプライトシートをここにドロップしてください。アトラスがあれば一緒にどうぞ。</translation>
    </message>
    <message>
        <source>Slicing…</source>
        <translation>切り分けています…</translation>
    </message>
    <message>
        <source>%1 was not sliced.</source>
        <translation>%1 は切り分けていません。</translation>
    </message>
    <message>
        <source>There is nothing to slice.</source>
        <translation>切り分ける画像がありません。</translation>
    </message>
    <message>
        <source>Slice an image</source>
        <translation>画像の切り分け</translation>
    </message>
    <message>
        <source>Image:</source>
        <translation>画像:</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>書き出しています…</translation>
    </message>
    <message>
        <source>The slices were not exported.</source>
        <translation>コマはエクスポートしていません。</translation>
    </message>
    <message>
        <source>Exported to %1.</source>
        <translation>%1 にエクスポートしました。</translation>
    </message>
    <message>
        <source>Its image %1 is missing or cannot be read. Import it again.</source>
        <translation>画像 %1 がないか、読み取れません。インポートし直してください。</translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s).</source>
        <translation>
            <numerusform>%n コマ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pixel(s), shown in red, lie in no frame.</source>
        <translation>
            <numerusform>赤で示した %n ピクセルはどのコマにも入っていません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frame(s). No pixel is left over.</source>
        <translation>
            <numerusform>%n コマ。余ったピクセルはありません。</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a row for each direction in turn</source>
        <translation>向きごとに、使う行を順にクリック</translation>
    </message>
    <message>
        <source>Click a column for each direction in turn</source>
        <translation>向きごとに、使う列を順にクリック</translation>
    </message>
    <message>
        <source>New character…</source>
        <translation>新規キャラ…</translation>
    </message>
    <message>
        <source>Slice</source>
        <comment>a mode</comment>
        <translation>切り分け</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>描く</translation>
    </message>
    <message>
        <source>Swap colours…</source>
        <translation>色ちがい…</translation>
    </message>
    <message>
        <source>Cut lines</source>
        <translation>切り分け線</translation>
    </message>
    <message>
        <source>Add to clip</source>
        <translation>クリップに追加</translation>
    </message>
    <message>
        <source>Take a row</source>
        <translation>行を使う</translation>
    </message>
    <message>
        <source>Take a column</source>
        <translation>列を使う</translation>
    </message>
    <message>
        <source>Pivot</source>
        <translation>基準点</translation>
    </message>
    <message>
        <source>Colour key</source>
        <translation>透過色</translation>
    </message>
    <message>
        <source>Show all of it</source>
        <translation>全体を表示</translation>
    </message>
    <message>
        <source>Draw a character of your own, or drop a sprite sheet here, with its atlas if it has one.</source>
        <translation>キャラクターを自分で描くか、スプライトシートをここにドロップします。アトラスがあれば、いっしょにドロップしてください。</translation>
    </message>
    <message>
        <source>Reading the image…</source>
        <translation>画像を読みこんでいます…</translation>
    </message>
    <message>
        <source>There is no frame to draw in. Choose Slice, and cut the sheet anew.</source>
        <translation>描けるコマがありません。「切り分け」で、シートを切り分け直してください。</translation>
    </message>
    <message>
        <source>Frame %1, %2 × %3 pixels</source>
        <translation>コマ %1（%2 × %3 ピクセル）</translation>
    </message>
    <message>
        <source>These pixels also show in %1.</source>
        <translation>この部分は %1 でも使われています。</translation>
    </message>
</context>
<context>
    <name>tsumiki::StampPalette</name>
    <message>
        <source>&amp;Rename the stamp…</source>
        <translation>スタンプの名前を変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Delete the stamp</source>
        <translation>スタンプを削除(&amp;D)</translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation>スタンプ</translation>
    </message>
    <message>
        <source>Turn the stamp (T)</source>
        <translation>スタンプを回転 (T)</translation>
    </message>
    <message>
        <source>Flip it left to right (X)</source>
        <translation>左右に反転 (X)</translation>
    </message>
    <message>
        <source>Flip it top to bottom (Y)</source>
        <translation>上下に反転 (Y)</translation>
    </message>
    <message>
        <source>&amp;Make a stamp of the selected cells…</source>
        <translation>選んだマスからスタンプを作る(&amp;M)…</translation>
    </message>
    <message>
        <source>%1
%2 × %3 cells</source>
        <translation>%1
%2 × %3 マス</translation>
    </message>
</context>
<context>
    <name>tsumiki::StampTool</name>
    <message>
        <source>nothing is selected. Select the cells or the things for the stamp first.</source>
        <translation>何も選ばれていません。先に、スタンプにするマスか配置物を選んでください。</translation>
    </message>
    <message>
        <source>Make a stamp</source>
        <translation>スタンプを作る</translation>
    </message>
    <message>
        <source>Making the stamp…</source>
        <translation>スタンプを作っています…</translation>
    </message>
    <message>
        <source>The stamp was not made.</source>
        <translation>スタンプを作れませんでした。</translation>
    </message>
    <message>
        <source>Pick a stamp in the Inspector, and click to place it. T turns it, and X and Y flip it.</source>
        <translation>インスペクターでスタンプを選び、クリックして置きます。T で回転、X と Y で反転します。</translation>
    </message>
    <message>
        <source>there is no stamp to place. Select some cells, and make one.</source>
        <translation>置くスタンプがありません。マスを選んで、スタンプを作ってください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::StartCommands</name>
    <message>
        <source>Play from &amp;here</source>
        <translation>ここからプレイ(&amp;H)</translation>
    </message>
    <message>
        <source>Play from the startin&amp;g point</source>
        <translation>開始ポイントからプレイ(&amp;G)</translation>
    </message>
    <message>
        <source>With the variables of “%1”. Esc pauses, and Shift+F5 stops.</source>
        <translation>「%1」の変数で始めました。Esc で一時停止、Shift+F5 で停止します。</translation>
    </message>
</context>
<context>
    <name>tsumiki::StartingPointMenu</name>
    <message>
        <source>Starting po&amp;int</source>
        <translation>開始ポイント(&amp;I)</translation>
    </message>
    <message>
        <source>&amp;Keep this moment as a starting point…</source>
        <translation>この時点を開始ポイントにする(&amp;K)…</translation>
    </message>
    <message>
        <source>&amp;Edit starting points…</source>
        <translation>開始ポイントを編集(&amp;E)…</translation>
    </message>
    <message>
        <source>A new game</source>
        <translation>はじめから</translation>
    </message>
    <message>
        <source>Keep this moment</source>
        <translation>この時点を開始ポイントにする</translation>
    </message>
</context>
<context>
    <name>tsumiki::StartingPointsDialog</name>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Starting points</source>
        <translation>開始ポイント</translation>
    </message>
    <message>
        <source>Add a starting point…</source>
        <translation>開始ポイントを追加…</translation>
    </message>
    <message>
        <source>Change a starting point</source>
        <translation>開始ポイントを変更</translation>
    </message>
    <message>
        <source>Add a starting point</source>
        <translation>開始ポイントを追加</translation>
    </message>
    <message>
        <source>A starting point is a set of variables to try the game with. Add one here, or right-click the timeline while you play.</source>
        <translation>開始ポイントは、ゲームを途中から試すための変数のセットです。ここで追加するか、プレイ中にタイムラインを右クリックして作ります。</translation>
    </message>
    <message>
        <source>Click a value to change it. Play from here and Preview begin with these variables.</source>
        <translation>値をクリックすると変更できます。「ここからプレイ」と「プレビュー」は、この変数で始まります。</translation>
    </message>
</context>
<context>
    <name>tsumiki::StepStrip</name>
    <message>
        <source>Move the step earlier</source>
        <translation>ステップを前へ</translation>
    </message>
    <message>
        <source>Move the step later</source>
        <translation>ステップを後ろへ</translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation>ステップを削除</translation>
    </message>
    <message>
        <source>Onion skin</source>
        <translation>オニオンスキン</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>ステップ</translation>
    </message>
    <message>
        <source> ms</source>
        <translation> ミリ秒</translation>
    </message>
    <message>
        <source>How long the selected steps last</source>
        <translation>選択したステップの表示時間</translation>
    </message>
    <message>
        <source>Reorder steps</source>
        <translation>ステップの並べ替え</translation>
    </message>
    <message>
        <source>Change a duration</source>
        <translation>表示時間の変更</translation>
    </message>
    <message>
        <source>Frame %1, %2 ms</source>
        <translation>コマ %1、%2 ミリ秒</translation>
    </message>
</context>
<context>
    <name>tsumiki::SwapColoursDialog</name>
    <message>
        <source>Finding its colours…</source>
        <translation>色を調べています…</translation>
    </message>
    <message>
        <source>Its colours cannot be swapped.</source>
        <translation>色を変えられません。</translation>
    </message>
    <message>
        <source>Swap colours</source>
        <translation>色ちがいを作る</translation>
    </message>
    <message>
        <source>Nothing has been drawn in this sprite yet.</source>
        <translation>このスプライトには、まだ何も描かれていません。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>変える色</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>新しい色</translation>
    </message>
    <message>
        <source>With its lighter and darker shades</source>
        <translation>明るい部分や影もいっしょに変える</translation>
    </message>
    <message>
        <source>Make a new look</source>
        <translation>色ちがいを追加</translation>
    </message>
    <message>
        <source>Change this sprite</source>
        <translation>元の絵を変える</translation>
    </message>
    <message>
        <source>Click the part whose colour is to change</source>
        <translation>色を変えたい部分をクリックします</translation>
    </message>
    <message>
        <source>Swapping colours…</source>
        <translation>色を変えています…</translation>
    </message>
    <message>
        <source>Any colour…</source>
        <translation>好きな色…</translation>
    </message>
    <message>
        <source>As it was</source>
        <translation>元の色</translation>
    </message>
    <message>
        <source>No kind yet</source>
        <translation>まだ使わない</translation>
    </message>
    <message>
        <source>Not offered</source>
        <translation>加えない</translation>
    </message>
    <message>
        <source>Give it to</source>
        <translation>使う種類</translation>
    </message>
    <message>
        <source>Offer it to players as</source>
        <translation>着せ替えに加える</translation>
    </message>
</context>
<context>
    <name>tsumiki::Swatches</name>
    <message>
        <source>&amp;Copy its code</source>
        <translation>カラーコードをコピー(&amp;C)</translation>
    </message>
</context>
<context>
    <name>tsumiki::TermEditor</name>
    <message>
        <source>Health</source>
        <translation>HP</translation>
    </message>
    <message>
        <source>Full health</source>
        <translation>最大 HP</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Choose what sort of value it is</source>
        <translation>値の指定方法を選ぶ</translation>
    </message>
    <message>
        <source>A text</source>
        <translation>文字列</translation>
    </message>
    <message>
        <source>up to</source>
        <translation>〜</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>数</translation>
    </message>
    <message>
        <source>A variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>A random number</source>
        <translation>乱数</translation>
    </message>
    <message>
        <source>A thing&apos;s health, place or own variable</source>
        <translation>配置物の HP、位置、固有の変数</translation>
    </message>
    <message>
        <source>The distance between two things</source>
        <translation>2 つの配置物の距離</translation>
    </message>
    <message>
        <source>New variable…</source>
        <translation>新しい変数…</translation>
    </message>
    <message>
        <source>New variable</source>
        <translation>新しい変数</translation>
    </message>
    <message>
        <source>Whether an item is equipped</source>
        <translation>アイテムを装備しているか</translation>
    </message>
    <message>
        <source>A bonus of what is equipped</source>
        <translation>装備のボーナス</translation>
    </message>
    <message>
        <source>%1 is equipped</source>
        <translation>%1 を装備中</translation>
    </message>
    <message>
        <source>%1 bonus</source>
        <translation>ボーナス %1</translation>
    </message>
</context>
<context>
    <name>tsumiki::TextCommands</name>
    <message>
        <source>Go to where it is</source>
        <translation>元の場所へ移動</translation>
    </message>
    <message>
        <source>Add a message below</source>
        <translation>下にメッセージを追加</translation>
    </message>
    <message>
        <source>Paste a script below</source>
        <translation>下に台本を貼り付け</translation>
    </message>
    <message>
        <source>Delete the message</source>
        <translation>メッセージを削除</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>貼り付け</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>追加</translation>
    </message>
    <message>
        <source>The clipboard holds no text. Copy a script first, with lines such as &quot;Elder: Hello.&quot;</source>
        <translation>クリップボードに文章がありません。「長老：こんにちは。」のような行の台本を、先にコピーしてください。</translation>
    </message>
    <message>
        <source>Paste a script</source>
        <translation>台本の貼り付け</translation>
    </message>
</context>
<context>
    <name>tsumiki::TextFilterBar</name>
    <message>
        <source>Not translated</source>
        <translation>未翻訳</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Match case</source>
        <translation>大文字小文字を区別</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>置換後の文字列</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>置換</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>すべて置換</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>マップ</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>クリア</translation>
    </message>
    <message>
        <source>Replace it in this line, and go on to the next</source>
        <translation>この行を置換して、次へ進みます</translation>
    </message>
    <message>
        <source>Replace it in every line that is shown</source>
        <translation>表示中のすべての行を置換します</translation>
    </message>
    <message>
        <source>All maps</source>
        <translation>すべてのマップ</translation>
    </message>
    <message>
        <source>On no map</source>
        <translation>マップ以外</translation>
    </message>
    <message>
        <source>All speakers</source>
        <translation>すべての話し手</translation>
    </message>
    <message>
        <source>No speaker</source>
        <translation>話し手なし</translation>
    </message>
    <message numerus="yes">
        <source>%Ln text(s)</source>
        <translation>
            <numerusform>%Ln 件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 / %2 件</translation>
    </message>
    <message>
        <source>There is nothing more to replace. What is in {…} or in a reading is left alone.</source>
        <translation>置換できる所はもうありません。{…} の中とルビは書き換えません。</translation>
    </message>
    <message numerus="yes">
        <source>Replaced it in %n place(s).</source>
        <translation>
            <numerusform>%n か所を置換しました。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::TextModel</name>
    <message>
        <source>Translate a name</source>
        <translation>名前の翻訳</translation>
    </message>
    <message>
        <source>Edit a text</source>
        <translation>文章の編集</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>Speaker</source>
        <translation>話し手</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>文章</translation>
    </message>
</context>
<context>
    <name>tsumiki::TextTable</name>
    <message>
        <source>Texts</source>
        <translation>テキスト</translation>
    </message>
</context>
<context>
    <name>tsumiki::TextsPanel</name>
    <message>
        <source>Enter edits a text, and Shift+Enter breaks its line. Paste a script of &quot;Name: line&quot; to add messages.</source>
        <translation>Enter で編集、Shift+Enter で改行します。「名前：セリフ」の台本を貼り付けると、メッセージになります。</translation>
    </message>
    <message>
        <source>Listing the texts…</source>
        <translation>文章を集めています…</translation>
    </message>
    <message>
        <source>No text passes this filter.</source>
        <translation>この条件に合う文章はありません。</translation>
    </message>
    <message>
        <source>The game has no texts yet. Have an event say something, and it shows here.</source>
        <translation>文章はまだありません。イベントでメッセージを出すと、ここに並びます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ThemePanel</name>
    <message>
        <source>Change the theme</source>
        <translation>テーマの変更</translation>
    </message>
    <message>
        <source>Themes</source>
        <translation>テーマの一覧</translation>
    </message>
    <message>
        <source>Use its own colours and frame</source>
        <translation>テーマ本来の色と枠に戻す</translation>
    </message>
    <message>
        <source>Title screen</source>
        <translation>タイトル画面</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>メニュー</translation>
    </message>
    <message>
        <source>Message</source>
        <translation>メッセージ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Drop an image or a font on the window to pick it here.</source>
        <translation>画像やフォントをウィンドウにドロップすると、ここで選べます。</translation>
    </message>
    <message>
        <source>A plain message box</source>
        <translation>無地のメッセージウィンドウ</translation>
    </message>
</context>
<context>
    <name>tsumiki::ThingFields</name>
    <message>
        <source>Rest it on the ground</source>
        <translation>地面に置く</translation>
    </message>
    <message>
        <source> blocks</source>
        <translation> ブロック</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>種類</translation>
    </message>
    <message>
        <source>Facing</source>
        <translation>向き</translation>
    </message>
    <message>
        <source>Route ends at</source>
        <translation>終点の高さ</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>操作する人</translation>
    </message>
    <message>
        <source>Change things</source>
        <translation>配置物を変更</translation>
    </message>
    <message>
        <source>Nobody</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
    <message>
        <source>Hidden until an event shows it</source>
        <translation>イベントで現すまで隠す</translation>
    </message>
    <message>
        <source>Its events (%1)…</source>
        <translation>イベント (%1)…</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>名前の変更</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>What events and scripts call it: its id</source>
        <translation>イベントやスクリプトから指すときの名前（ID）</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message>
        <source>Its route goes to:</source>
        <translation>ルートの行き先:</translation>
    </message>
    <message>
        <source>Row %1, column %2, height %3</source>
        <translation>%1 行 %2 列、高さ %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be its name. Choose one that nothing else on this map has.</source>
        <translation>「%1」という名前は使えません。このマップのほかの配置物と違う名前にしてください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ThingVariables</name>
    <message>
        <source>Remove the variable</source>
        <translation>変数を削除</translation>
    </message>
    <message>
        <source>Add a variable of its own…</source>
        <translation>この配置物の変数を追加…</translation>
    </message>
    <message>
        <source>Its own variables</source>
        <translation>この配置物の変数</translation>
    </message>
    <message>
        <source>Change its variables</source>
        <translation>配置物の変数の変更</translation>
    </message>
</context>
<context>
    <name>tsumiki::TileDialog</name>
    <message>
        <source>Pick a tile</source>
        <translation>タイルを選ぶ</translation>
    </message>
    <message>
        <source>A tile, or a set to vary among</source>
        <translation>タイル（複数ならランダム）</translation>
    </message>
    <message>
        <source>An animation</source>
        <translation>アニメーション</translation>
    </message>
    <message>
        <source>Autotile: RPG Maker 2000</source>
        <translation>オートタイル: RPGツクール2000</translation>
    </message>
    <message>
        <source>Autotile: RPG Maker 2000 water</source>
        <translation>オートタイル: RPGツクール2000 の水</translation>
    </message>
    <message>
        <source>Autotile: RPG Maker XP</source>
        <translation>オートタイル: RPGツクールXP</translation>
    </message>
    <message>
        <source>Autotile: RPG Maker VX or MV</source>
        <translation>オートタイル: RPGツクールVX・MV</translation>
    </message>
    <message>
        <source>Autotile: WOLF RPG Editor</source>
        <translation>オートタイル: WOLF RPGエディター</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Use as</source>
        <translation>使い方</translation>
    </message>
    <message numerus="yes">
        <source>Add its %n autotile(s)</source>
        <translation>
            <numerusform>オートタイル %n 個をすべて追加</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::TilePalette</name>
    <message>
        <source>Over characters, from the top</source>
        <translation>真上視点でキャラの上に表示</translation>
    </message>
    <message>
        <source>Choose an image above, or drop a tileset on the window.</source>
        <translation>上で画像を選ぶか、タイルセットをウィンドウにドロップしてください。</translation>
    </message>
    <message>
        <source>Tile layer</source>
        <translation>タイルレイヤー</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名前</translation>
    </message>
    <message>
        <source>Tileset</source>
        <translation>タイルセット</translation>
    </message>
    <message>
        <source>Change the layer</source>
        <translation>レイヤーを変更</translation>
    </message>
    <message>
        <source>Draw tiles of my own</source>
        <translation>タイルを自分で描く</translation>
    </message>
    <message>
        <source>Draw this tile</source>
        <translation>このタイルを描く</translation>
    </message>
</context>
<context>
    <name>tsumiki::TilePicker</name>
    <message>
        <source>Tiles</source>
        <translation>タイル</translation>
    </message>
    <message>
        <source>Click a tile, or drag over a block of them</source>
        <translation>タイルをクリックするか、ドラッグでまとめて選びます</translation>
    </message>
</context>
<context>
    <name>tsumiki::TiledPreview</name>
    <message>
        <source>The frame, repeated</source>
        <translation>敷きつめたコマ</translation>
    </message>
</context>
<context>
    <name>tsumiki::Timeline</name>
    <message>
        <source>Timeline</source>
        <translation>タイムライン</translation>
    </message>
    <message>
        <source>%1 s: %2</source>
        <translation>%1 秒: %2</translation>
    </message>
    <message>
        <source>%1 s, which is tick %2</source>
        <translation>%1 秒（ティック %2）</translation>
    </message>
</context>
<context>
    <name>tsumiki::ToolOptions</name>
    <message>
        <source>Mirror left to right</source>
        <translation>左右対称</translation>
    </message>
    <message>
        <source>Mirror top to bottom</source>
        <translation>上下対称</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>丸</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation>ブラシの大きさ</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高さ</translation>
    </message>
    <message numerus="yes">
        <source>%n thing(s)</source>
        <translation>
            <numerusform>%n 個の配置物</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tsumiki::TranslationCommands</name>
    <message>
        <source>Export for translation…</source>
        <translation>翻訳用にエクスポート…</translation>
    </message>
    <message>
        <source>Import a translation…</source>
        <translation>翻訳をインポート…</translation>
    </message>
    <message>
        <source>Import a translation</source>
        <translation>翻訳のインポート</translation>
    </message>
    <message>
        <source>Tables (*.csv *.tsv *.txt);;All files (*)</source>
        <translation>表 (*.csv *.tsv *.txt);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Export for translation</source>
        <translation>翻訳用にエクスポート</translation>
    </message>
    <message>
        <source>Into which language?</source>
        <translation>どの言語に翻訳しますか？</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>Listing the texts…</source>
        <translation>文章を集めています…</translation>
    </message>
    <message>
        <source>The texts were not exported.</source>
        <translation>文章をエクスポートできませんでした。</translation>
    </message>
    <message>
        <source>Wrote %1. Fill in its last column, and import it.</source>
        <translation>%1 を書き出しました。最後の列を埋めて、インポートしてください。</translation>
    </message>
    <message>
        <source>Reading the translation…</source>
        <translation>翻訳を読み込んでいます…</translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>何も変更していません。</translation>
    </message>
    <message>
        <source>Rows to look at</source>
        <translation>確認が必要な行</translation>
    </message>
    <message>
        <source>%1 These rows need a look:</source>
        <translation>%1次の行を確認してください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::VariableList</name>
    <message>
        <source>Variables</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Variable</source>
        <translation>変数</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>値</translation>
    </message>
    <message>
        <source>&amp;Go to its last change</source>
        <translation>最後に変わった時点へ移動(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Try another value</source>
        <translation>別の値を試す(&amp;T)</translation>
    </message>
    <message>
        <source>Click a name to go to the moment that last changed it. Click a value to try another.</source>
        <translation>名前をクリックすると、最後に変化した時点へ移動します。値をクリックすると、別の値を試せます。</translation>
    </message>
</context>
<context>
    <name>tsumiki::ViewCommands</name>
    <message>
        <source>&amp;Perspective view</source>
        <translation>透視図(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Top view</source>
        <translation>上面図(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Front view</source>
        <translation>正面図(&amp;F)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;whole map</source>
        <translation>マップ全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Show the &amp;selection</source>
        <translation>選択範囲を表示(&amp;S)</translation>
    </message>
    <message>
        <source>Shade what the player cannot &amp;reach</source>
        <translation>行けない場所に色を付ける(&amp;R)</translation>
    </message>
    <message>
        <source>Smooth &amp;edges</source>
        <translation>輪郭をなめらかに(&amp;E)</translation>
    </message>
    <message>
        <source>View</source>
        <translation>視点</translation>
    </message>
    <message>
        <source>The &amp;grid alone</source>
        <translation>グリッドだけ(&amp;G)</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>グリッド</translation>
    </message>
    <message>
        <source>&amp;Both views</source>
        <translation>グリッドと 3D(&amp;B)</translation>
    </message>
    <message>
        <source>Both</source>
        <translation>両方</translation>
    </message>
    <message>
        <source>The 3&amp;D view alone</source>
        <translation>3D だけ(&amp;D)</translation>
    </message>
    <message>
        <source>3D</source>
        <translation>3D</translation>
    </message>
</context>
<context>
    <name>tsumiki::ViewpointMenu</name>
    <message>
        <source>&amp;View as</source>
        <translation>視点(&amp;V)</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>プレイヤー %1</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>デスクトップ</translation>
    </message>
    <message>
        <source>Phone, upright</source>
        <translation>スマートフォン (縦)</translation>
    </message>
    <message>
        <source>Phone, on its side</source>
        <translation>スマートフォン (横)</translation>
    </message>
    <message>
        <source>Language: %1</source>
        <translation>言語: %1</translation>
    </message>
    <message>
        <source>Yourself</source>
        <translation>自分</translation>
    </message>
    <message>
        <source>Before the game starts</source>
        <translation>ゲームが始まる前</translation>
    </message>
    <message>
        <source>On a computer</source>
        <translation>パソコンで</translation>
    </message>
    <message>
        <source>On a phone or tablet</source>
        <translation>スマホ・タブレットで</translation>
    </message>
    <message>
        <source>The whole view</source>
        <translation>表示全体</translation>
    </message>
</context>
<context>
    <name>tsumiki::Viewport</name>
    <message>
        <source>3D view</source>
        <translation>3D ビュー</translation>
    </message>
</context>
<context>
    <name>tsumiki::WalkPane</name>
    <message>
        <source>Dots show the walks of this event. A red one finds no way.</source>
        <translation>点は、このイベントで歩く道すじです。赤は、道が見つからないものです。</translation>
    </message>
</context>
<context>
    <name>tsumiki::WeatherForm</name>
    <message>
        <source>Its own sky and light</source>
        <translation>このマップ専用の空と光</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>光</translation>
    </message>
    <message>
        <source>Change the sky and light</source>
        <translation>空と光を変更</translation>
    </message>
</context>
<context>
    <name>tsumiki::WelcomePage</name>
    <message>
        <source>Recent projects</source>
        <translation>最近のプロジェクト</translation>
    </message>
    <message>
        <source>Open project…</source>
        <translation>プロジェクトを開く…</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>テンプレートから始める</translation>
    </message>
    <message>
        <source>None yet. Pick a template above.</source>
        <translation>まだありません。上のテンプレートを選んでください。</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開く(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Take it off this list</source>
        <translation>この一覧から外す(&amp;T)</translation>
    </message>
</context>
<context>
    <name>tsumiki::WorldCanvas</name>
    <message>
        <source>World</source>
        <translation>ワールド</translation>
    </message>
    <message>
        <source>This game has no map yet. Press New map.</source>
        <translation>このゲームにはまだマップがありません。「新しいマップ」を押してください。</translation>
    </message>
    <message>
        <source>Drag maps together to join their edges. Double-click one to open it.</source>
        <translation>マップをドラッグして寄せると、端がつながります。ダブルクリックで開きます。</translation>
    </message>
    <message>
        <source>Now the cell that the door leads to. Esc cancels.</source>
        <translation>次に、行き先のマスを選びます。Esc でやめます。</translation>
    </message>
    <message>
        <source>Drag from the door&apos;s cell to the cell that it leads to.</source>
        <translation>ドアを置くマスから、行き先のマスまでドラッグします。</translation>
    </message>
</context>
<context>
    <name>tsumiki::WorldCommands</name>
    <message>
        <source>New map…</source>
        <translation>新しいマップ…</translation>
    </message>
    <message>
        <source>New map here…</source>
        <translation>ここに新しいマップ…</translation>
    </message>
    <message>
        <source>New map, joined on the</source>
        <translation>となりに新しいマップ</translation>
    </message>
    <message>
        <source>Open the map</source>
        <translation>マップを開く</translation>
    </message>
    <message>
        <source>Show its events</source>
        <translation>イベントを表示</translation>
    </message>
    <message>
        <source>Duplicate…</source>
        <translation>複製…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>名前を変更…</translation>
    </message>
    <message>
        <source>Part the joined edges</source>
        <translation>つないだ端を切り離す</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>Duplicate the map</source>
        <translation>マップを複製</translation>
    </message>
</context>
<context>
    <name>tsumiki::WorldPanel</name>
    <message>
        <source>Move and join</source>
        <translation>動かす・つなぐ</translation>
    </message>
    <message>
        <source>Make a door</source>
        <translation>ドアを作る</translation>
    </message>
    <message>
        <source>Both ways</source>
        <translation>往復できる</translation>
    </message>
    <message>
        <source>A new door gets a door that leads back</source>
        <translation>新しいドアに、戻るためのドアも付けます</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>拡大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>縮小</translation>
    </message>
    <message>
        <source>Show every map</source>
        <translation>すべて表示</translation>
    </message>
</context>
</TS>
