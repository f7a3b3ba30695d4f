# Panels may use the document, the desktop runtime and the shared widgets, but never each other.
# The shell wires them together.

tsumiki_library(playtesting FOLDERS playtesting USES tsumiki_playtest tsumiki_project)

tsumiki_library(document FOLDERS document edits exporting finding importing library replaying writing QOBJECTS
    USES tsumiki_fit tsumiki_levels tsumiki_playtesting tsumiki_web Qt6::Gui
    PRIVATE tsumiki_desktop tsumiki_launcher tsumiki_platform tsumiki_translations ZLIB::ZLIB)
tsumiki_embed_folder(tsumiki_document templates ${PROJECT_SOURCE_DIR}/resources/templates)
tsumiki_embed_folder(tsumiki_document starters ${PROJECT_SOURCE_DIR}/resources/starters)
set_source_files_properties(${TSUMIKI_GENERATED}/tsumiki.d.ts ${TSUMIKI_GENERATED}/launcher.exe PROPERTIES GENERATED ON)
qt_add_resources(tsumiki_document types PREFIX /starters BASE ${TSUMIKI_GENERATED} FILES ${TSUMIKI_GENERATED}/tsumiki.d.ts)
qt_add_resources(tsumiki_document launcher PREFIX /windows BASE ${TSUMIKI_GENERATED} FILES ${TSUMIKI_GENERATED}/launcher.exe)
add_dependencies(tsumiki_document tsumiki_launcher_exe tsumiki_script)

tsumiki_library(widgets FOLDERS widgets QOBJECTS USES tsumiki_document tsumiki_desktop Qt6::Widgets Qt6::Svg)
tsumiki_embed_folder(tsumiki_widgets icons ${PROJECT_SOURCE_DIR}/resources/icons)

tsumiki_library(map FOLDERS map QOBJECTS USES tsumiki_widgets)
tsumiki_library(world FOLDERS world QOBJECTS USES tsumiki_widgets)
tsumiki_library(assets FOLDERS assets QOBJECTS USES tsumiki_widgets)
tsumiki_embed_folder(tsumiki_assets scripts ${PROJECT_SOURCE_DIR}/resources/scripts)

tsumiki_library(sprites FOLDERS sprites QOBJECTS USES tsumiki_widgets)
tsumiki_library(kinds FOLDERS kinds QOBJECTS USES tsumiki_widgets)
tsumiki_library(items FOLDERS items QOBJECTS USES tsumiki_widgets)
tsumiki_library(events FOLDERS events QOBJECTS USES tsumiki_widgets)
tsumiki_library(texts FOLDERS texts QOBJECTS USES tsumiki_widgets)
tsumiki_library(looks FOLDERS looks QOBJECTS USES tsumiki_widgets)
tsumiki_library(scripts FOLDERS scripts QOBJECTS USES tsumiki_widgets ${QScintilla})
tsumiki_library(settings FOLDERS settings QOBJECTS USES tsumiki_widgets)
tsumiki_library(export FOLDERS export QOBJECTS USES tsumiki_widgets)
tsumiki_library(help FOLDERS help QOBJECTS USES tsumiki_widgets)
tsumiki_embed_folder(tsumiki_help manual ${PROJECT_SOURCE_DIR}/docs)

tsumiki_library(find FOLDERS find QOBJECTS USES tsumiki_widgets)
tsumiki_library(problems FOLDERS problems QOBJECTS USES tsumiki_widgets)
tsumiki_library(play FOLDERS play QOBJECTS USES tsumiki_widgets)
tsumiki_library(playtest_panel FOLDERS playtest QOBJECTS USES tsumiki_widgets)
tsumiki_library(runs FOLDERS runs QOBJECTS USES tsumiki_widgets)
tsumiki_library(shell FOLDERS shell QOBJECTS
    USES tsumiki_assets tsumiki_events tsumiki_export tsumiki_find tsumiki_help tsumiki_items tsumiki_kinds tsumiki_looks tsumiki_map
         tsumiki_play tsumiki_playtest_panel tsumiki_problems tsumiki_runs tsumiki_scripts tsumiki_settings tsumiki_sprites
         tsumiki_texts tsumiki_translations tsumiki_world)
tsumiki_embed_folder(tsumiki_shell pictures ${PROJECT_SOURCE_DIR}/resources/pictures)

tsumiki_use_headers(plain document playtesting)
tsumiki_use_headers(widget assets events export find help items kinds looks map play playtest_panel problems runs scripts settings shell sprites texts widgets world)
