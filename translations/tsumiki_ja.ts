<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja_JP">
<context>
    <name>Board</name>
    <message>
        <source>Resume</source>
        <translation>再開</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度</translation>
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
        <source>CSV, TSV or a JavaScript array</source>
        <translation>CSV、TSV、または JavaScript の配列</translation>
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
        <source>Write a bundle that tsumiki-player plays</source>
        <translation>tsumiki-player で遊べるバンドルを書き出す</translation>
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
        <source>Quit</source>
        <translation>終了</translation>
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
        <source>its assets are %1 files and %2, and the limit is %3 files and %4. Remove some.</source>
        <translation>素材が %1 ファイル、%2 あります。上限は %3 ファイル、%4 です。いくつか減らしてください。</translation>
    </message>
    <message>
        <source>it unpacks to %1 files and %2, and the limit is %3 files and %4. Remove some.</source>
        <translation>展開すると %1 ファイル、%2 になります。上限は %3 ファイル、%4 です。いくつか減らしてください。</translation>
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
        <source>%1 cannot be changed. Check that it is writable and that the disk has room.</source>
        <translation>%1 を変更できません。書き込み可能で、ディスクに空きがあるか確認してください。</translation>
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
        <source>a row of heights in [ ]</source>
        <translation>[ ] で囲んだ高さの行</translation>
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
        <source>row %1, column %2: this row has %3 cells, and the map has %4. Make every row the same length.</source>
        <translation>%1 行 %2 列: この行は %3 マスですが、マップは %4 マスです。すべての行の長さをそろえてください。</translation>
    </message>
    <message>
        <source>project.json: &quot;startMap&quot; is &quot;%1&quot;, but there is no %2. Name a map that exists.</source>
        <translation>project.json: &quot;startMap&quot; は &quot;%1&quot; ですが、%2 がありません。存在するマップを指定してください。</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot name a map. Use up to %2 characters, with no slash and no dot in front.</source>
        <translation>&quot;%1&quot; はマップの名前に使えません。%2 文字以内で、スラッシュと先頭のドットを避けてください。</translation>
    </message>
    <message>
        <source>there is no project.json in it, so it is not a Tsumiki project.</source>
        <translation>project.json がないため、Tsumiki のプロジェクトではありません。</translation>
    </message>
    <message>
        <source>%1: a project holds up to %2 files and %3. Move out what the game does not use.</source>
        <translation>%1: プロジェクトの上限は %2 ファイル、%3 です。ゲームで使わないものを移動してください。</translation>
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
        <source>%1 of %2 have problems.</source>
        <translation>%2 件中 %1 件に問題があります。</translation>
    </message>
    <message>
        <source>There are no images, sounds or models there.</source>
        <translation>そこには画像もサウンドもモデルもありません。</translation>
    </message>
    <message>
        <source>%1 of %2 files were refused, so nothing was imported.</source>
        <translation>%2 件中 %1 件のファイルを受け付けられなかったため、何もインポートしていません。</translation>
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
        <source>New name:</source>
        <translation>新しい名前:</translation>
    </message>
    <message>
        <source>There is already an asset called %1.</source>
        <translation>%1 というアセットはすでにあります。</translation>
    </message>
    <message>
        <source>The asset was not renamed.</source>
        <translation>アセットの名前は変更していません。</translation>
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
        <source>%1 triangles, %2 clips, %3</source>
        <translation>三角形 %1 個、クリップ %2 個、%3</translation>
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
        <source>Removed %1 nodes, meshes or images that are not needed.</source>
        <translation>不要なノード、メッシュ、画像を %1 個除きました。</translation>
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
</context>
<context>
    <name>VolumeControl</name>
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
</context>
<context>
    <name>tsumiki::AssetsPanel</name>
    <message>
        <source>Drop images, sounds, models or whole folders on the window.</source>
        <translation>画像、サウンド、モデル、またはフォルダーをウィンドウにドロップしてください。</translation>
    </message>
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
        <source>Search</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Import assets</source>
        <translation>アセットをインポート</translation>
    </message>
    <message>
        <source>Project budgets</source>
        <translation>プロジェクトの上限</translation>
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
        <source>Map</source>
        <translation>マップ</translation>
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
        <source>&amp;Light theme</source>
        <translation>ライトテーマ(&amp;L)</translation>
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
        <source>Assets</source>
        <translation>アセット</translation>
    </message>
    <message>
        <source>Assets: %1 / %2 files, %3 / %4</source>
        <translation>アセット: %1 / %2 個、%3 / %4</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>Problems (%1)</source>
        <translation>問題 (%1)</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapEditor</name>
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
        <source>&amp;New map…</source>
        <translation>新しいマップ(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Resize…</source>
        <translation>サイズを変更(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Import heights…</source>
        <translation>高さを読み込む(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Export heights…</source>
        <translation>高さを書き出す(&amp;E)…</translation>
    </message>
    <message>
        <source>Zoom the grid &amp;in</source>
        <translation>グリッドを拡大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom the grid &amp;out</source>
        <translation>グリッドを縮小(&amp;O)</translation>
    </message>
    <message>
        <source>Show the &amp;whole map</source>
        <translation>マップ全体を表示(&amp;W)</translation>
    </message>
    <message>
        <source>Type a height, or press + and −. Paste from a spreadsheet or from code.</source>
        <translation>高さを入力するか、+ と − で上げ下げします。表計算やコードからも貼り付けられます。</translation>
    </message>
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
        <source>Esc pauses and frees the mouse. Shift+F5 stops.</source>
        <translation>Esc で一時停止してマウスを解放します。Shift+F5 で停止します。</translation>
    </message>
    <message>
        <source>Right-drag to orbit, Shift+right-drag to pan, and scroll to zoom.</source>
        <translation>右ドラッグで回転、Shift+右ドラッグで移動、ホイールで拡大・縮小します。</translation>
    </message>
    <message>
        <source>Nothing was changed: %1</source>
        <translation>何も変更していません: %1</translation>
    </message>
    <message>
        <source>Reading heights…</source>
        <translation>高さを読み込んでいます…</translation>
    </message>
    <message>
        <source>New map</source>
        <translation>新しいマップ</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>名前:</translation>
    </message>
    <message>
        <source>There is already a map called &quot;%1&quot;.</source>
        <translation>&quot;%1&quot; というマップはすでにあります。</translation>
    </message>
    <message>
        <source>The map was not added.</source>
        <translation>マップを追加できませんでした。</translation>
    </message>
    <message>
        <source>Resize map</source>
        <translation>マップのサイズを変更</translation>
    </message>
    <message>
        <source>Import heights</source>
        <translation>高さの読み込み</translation>
    </message>
    <message>
        <source>Heights (*.csv *.tsv *.txt *.js *.json);;All files (*)</source>
        <translation>高さのデータ (*.csv *.tsv *.txt *.js *.json);;すべてのファイル (*)</translation>
    </message>
    <message>
        <source>The heights were not imported.</source>
        <translation>高さを読み込めませんでした。</translation>
    </message>
    <message>
        <source>Export heights</source>
        <translation>高さの書き出し</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>The heights were not exported.</source>
        <translation>高さを書き出せませんでした。</translation>
    </message>
</context>
<context>
    <name>tsumiki::MapInspector</name>
    <message>
        <source>Add a level&apos;s colour</source>
        <translation>段の色を追加</translation>
    </message>
    <message>
        <source>Remove the last level&apos;s colour</source>
        <translation>最後の段の色を削除</translation>
    </message>
    <message>
        <source>Level colours</source>
        <translation>段の色</translation>
    </message>
    <message>
        <source>Click a level to change its colour</source>
        <translation>段をクリックすると色を変更できます</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>サイズ</translation>
    </message>
    <message>
        <source>Selection</source>
        <translation>選択範囲</translation>
    </message>
    <message>
        <source>%1 × %2 cells</source>
        <translation>%1 × %2 マス</translation>
    </message>
    <message>
        <source>No map yet</source>
        <translation>マップはまだありません</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Level %1</source>
        <translation>%1 段目</translation>
    </message>
    <message>
        <source>Level %1 and up</source>
        <translation>%1 段目以上</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>なし</translation>
    </message>
    <message>
        <source>%1 × %2 cells
from row %3, column %4</source>
        <translation>%1 × %2 マス
%3 行 %4 列から</translation>
    </message>
    <message>
        <source>Row %1, column %2
x %3, y %4, z %5</source>
        <translation>%1 行 %2 列
x %3, y %4, z %5</translation>
    </message>
    <message>
        <source>Change colours</source>
        <translation>色の変更</translation>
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
    <name>tsumiki::NewProjectDialog</name>
    <message>
        <source>New project</source>
        <translation>新しいプロジェクト</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>場所</translation>
    </message>
    <message>
        <source>My game</source>
        <translation>マイゲーム</translation>
    </message>
    <message>
        <source>&amp;Browse…</source>
        <translation>参照(&amp;B)…</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>作成</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>名前(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Template</source>
        <translation>テンプレート(&amp;T)</translation>
    </message>
    <message>
        <source>Give the project a name, with no slash in it.</source>
        <translation>スラッシュを含まない名前を付けてください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::Overlay</name>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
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
        <source>Player %1 wins!</source>
        <translation>プレイヤー %1 の勝ち！</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>引き分け</translation>
    </message>
    <message>
        <source>Score: %1</source>
        <translation>スコア: %1</translation>
    </message>
    <message>
        <source>The game stopped</source>
        <translation>ゲームが停止しました</translation>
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
        <source>Step one &amp;tick</source>
        <translation>1 ティック進める(&amp;T)</translation>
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
        <source>Stop</source>
        <translation>停止</translation>
    </message>
</context>
<context>
    <name>tsumiki::ProblemsPanel</name>
    <message>
        <source>Problems</source>
        <translation>問題</translation>
    </message>
    <message>
        <source>No problems. The game is ready to export.</source>
        <translation>問題はありません。エクスポートできます。</translation>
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
        <source>Packing the game…</source>
        <translation>ゲームをまとめています…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>エクスポート</translation>
    </message>
    <message>
        <source>Tsumiki game (*.tsumiki)</source>
        <translation>Tsumiki のゲーム (*.tsumiki)</translation>
    </message>
    <message>
        <source>Exported %1 (%2). tsumiki-player plays it.</source>
        <translation>%1 (%2) をエクスポートしました。tsumiki-player で遊べます。</translation>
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
        <translation>素材</translation>
    </message>
    <message>
        <source>The file was not opened.</source>
        <translation>ファイルを開けませんでした。</translation>
    </message>
    <message>
        <source>No program is set up for it. Open %1 by hand.</source>
        <translation>対応するアプリが設定されていません。%1 を直接開いてください。</translation>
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
        <source>Anchor</source>
        <translation>基準位置</translation>
    </message>
</context>
<context>
    <name>tsumiki::Speaker</name>
    <message>
        <source>there is no such file. Add it, or change meta.sounds.</source>
        <translation>ファイルがありません。追加するか、meta.sounds を変更してください。</translation>
    </message>
</context>
<context>
    <name>tsumiki::Viewport</name>
    <message>
        <source>Viewport</source>
        <translation>ビューポート</translation>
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
        <source>Type a map, press Play, and export a game.</source>
        <translation>マップを入力して、プレイして、ゲームを書き出そう。</translation>
    </message>
    <message>
        <source>Start from a template</source>
        <translation>テンプレートから始める</translation>
    </message>
    <message>
        <source>None yet. Pick a template above.</source>
        <translation>まだありません。上のテンプレートを選んでください。</translation>
    </message>
</context>
</TS>
