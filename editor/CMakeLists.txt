# Panels may use the document, the view and the shared widgets, but never each other. The shell wires them together.

tsumiki_library(document FOLDER document QOBJECTS
    SOURCES Arrivals.cpp Assembly.cpp AssetMonitor.cpp Bridges.cpp Document.cpp DocumentCommands.cpp EventEdits.cpp
            EventLines.cpp Export.cpp Findings.cpp FitProcess.cpp Generators.cpp Import.cpp KeptHeights.cpp LayerEdits.cpp
            Library.cpp LookEdits.cpp MapEdits.cpp ModelEdits.cpp
            Names.cpp Playtest.cpp Recipes.cpp Recovery.cpp RecoveryCopy.cpp RecoverySlot.cpp SoundShares.cpp SpriteEdits.cpp
            Stroke.cpp Templates.cpp Things.cpp Trial.cpp
    USES tsumiki_fit tsumiki_levels tsumiki_playtest tsumiki_web Qt6::Gui
    PRIVATE tsumiki_system tsumiki_view)
tsumiki_embed_folder(tsumiki_document templates ${PROJECT_SOURCE_DIR}/resources/templates)
tsumiki_embed_folder(tsumiki_document starters ${PROJECT_SOURCE_DIR}/resources/starters)
set_source_files_properties(${TSUMIKI_GENERATED}/tsumiki.d.ts PROPERTIES GENERATED ON)
qt_add_resources(tsumiki_document types PREFIX /starters BASE ${TSUMIKI_GENERATED} FILES ${TSUMIKI_GENERATED}/tsumiki.d.ts)
add_dependencies(tsumiki_document tsumiki_script)

tsumiki_library(widgets FOLDER widgets QOBJECTS
    SOURCES Actions.cpp AppearanceFields.cpp CommandPalette.cpp Dialogs.cpp Drags.cpp EventControls.cpp FieldEditors.cpp
            Fields.cpp Form.cpp GamePictures.cpp Icons.cpp KeyList.cpp Layouts.cpp LivePreview.cpp ModelFields.cpp NameCommands.cpp
            OrbitCamera.cpp PresetChoice.cpp SettingsForm.cpp Viewport.cpp WordingEditor.cpp
    USES tsumiki_document tsumiki_view Qt6::Widgets Qt6::Svg)
tsumiki_embed_folder(tsumiki_widgets icons ${PROJECT_SOURCE_DIR}/resources/icons)

tsumiki_library(map FOLDER map QOBJECTS
    SOURCES CellPictures.cpp GridPainter.cpp HeightGrid.cpp HeightTyping.cpp HeightsDialog.cpp KindPictures.cpp
            LayerBar.cpp LevelColours.cpp LevelDialog.cpp MapCommands.cpp MapCursor.cpp MapEditor.cpp MapInspector.cpp
            MapPreview.cpp MapTools.cpp MaterialPalette.cpp ReachOverlay.cpp ResizeDialog.cpp SelectionCommands.cpp
            ThingFields.cpp ThingHandles.cpp ThingPicking.cpp TileDialog.cpp TilePalette.cpp TilePicker.cpp
            TilesetChoices.cpp MapEventsForm.cpp ToolOptions.cpp WeatherForm.cpp
    USES tsumiki_widgets)

tsumiki_library(assets FOLDER assets QOBJECTS
    SOURCES AssetCommands.cpp AssetPreview.cpp AssetsPanel.cpp ImportDialog.cpp Meters.cpp ModelChoices.cpp
            Showcase.cpp SourceWatcher.cpp Thumbnails.cpp
            Waveform.cpp
    USES tsumiki_widgets)
tsumiki_embed_folder(tsumiki_assets scripts ${PROJECT_SOURCE_DIR}/resources/scripts)

tsumiki_library(sprites FOLDER sprites QOBJECTS
    SOURCES ClipForm.cpp SheetView.cpp SliceInspector.cpp SpriteCursor.cpp SpritesPanel.cpp StepStrip.cpp
    USES tsumiki_widgets)

tsumiki_library(kinds FOLDER kinds QOBJECTS SOURCES JumpArc.cpp KindsPanel.cpp LibraryList.cpp SolidFields.cpp USES tsumiki_widgets)

tsumiki_library(events FOLDER events QOBJECTS
    SOURCES EventsPanel.cpp EventTree.cpp LineCommands.cpp LineForm.cpp OwnerList.cpp Sentences.cpp
    USES tsumiki_widgets)

tsumiki_library(looks FOLDER looks QOBJECTS SOURCES LooksPanel.cpp OptionList.cpp USES tsumiki_widgets)

tsumiki_library(scripts FOLDER scripts QOBJECTS
    SOURCES CodeEdit.cpp Completions.cpp FindBar.cpp ScriptPage.cpp ScriptsPanel.cpp
    USES tsumiki_widgets ${QScintilla})
target_include_directories(tsumiki_scripts PRIVATE ${TSUMIKI_GENERATED})

tsumiki_library(settings FOLDER settings QOBJECTS SOURCES GamePanel.cpp USES tsumiki_widgets)

tsumiki_library(export FOLDER export QOBJECTS SOURCES ExportDialog.cpp USES tsumiki_widgets)

tsumiki_library(help FOLDER help QOBJECTS SOURCES ManualWindow.cpp USES tsumiki_widgets)
tsumiki_embed_folder(tsumiki_help manual ${PROJECT_SOURCE_DIR}/docs)

tsumiki_library(problems FOLDER problems QOBJECTS SOURCES ProblemsPanel.cpp USES tsumiki_widgets)

tsumiki_library(play FOLDER play QOBJECTS
    SOURCES ConsolePanel.cpp GamePane.cpp MatchPanel.cpp PlayControls.cpp Timeline.cpp VariableList.cpp ViewpointMenu.cpp
            WindingBar.cpp
    USES tsumiki_widgets)

tsumiki_library(playtest_panel FOLDER playtest QOBJECTS SOURCES PlaytestPanel.cpp USES tsumiki_widgets)

tsumiki_library(shell FOLDER shell QOBJECTS
    SOURCES Editors.cpp MainWindow.cpp NewFolderDialog.cpp ProjectCommands.cpp ProjectTree.cpp
            StudioMenus.cpp Theme.cpp WelcomePage.cpp
    USES tsumiki_assets tsumiki_events tsumiki_export tsumiki_help tsumiki_kinds tsumiki_looks tsumiki_map tsumiki_play
         tsumiki_playtest_panel tsumiki_problems tsumiki_scripts tsumiki_settings tsumiki_sprites tsumiki_translations)
tsumiki_embed_folder(tsumiki_shell pictures ${PROJECT_SOURCE_DIR}/resources/pictures)

tsumiki_use_headers(plain document)
tsumiki_use_headers(widget assets events export help kinds looks map play playtest_panel problems scripts settings shell sprites widgets)
