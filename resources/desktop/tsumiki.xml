<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tsumiki">
    <comment>Tsumiki game</comment>
    <comment xml:lang="ja">Tsumiki のゲーム</comment>
    <sub-class-of type="application/zip"/>
    <icon name="tsumiki"/>
    <glob pattern="*.tsumiki"/>
  </mime-type>
</mime-info>
