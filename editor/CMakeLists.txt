# Panels may use the document, the view and the shared widgets, but never each other. The shell wires them together.
set(widget_headers <nlohmann/json.hpp> <tl/expected.hpp> <QtWidgets> <QQuickView> <QQuick3DObject>)

tsumiki_library(document FOLDER document QOBJECTS
    SOURCES AssetMonitor.cpp Document.cpp Export.cpp FitProcess.cpp Import.cpp MapEdits.cpp Templates.cpp
    USES tsumiki_importers Qt6::Gui)
tsumiki_embed_folder(tsumiki_document templates ${PROJECT_SOURCE_DIR}/resources/templates)

tsumiki_library(widgets FOLDER widgets QOBJECTS
    SOURCES Actions.cpp Dialogs.cpp Icons.cpp Layouts.cpp OrbitCamera.cpp Viewport.cpp
    USES tsumiki_document tsumiki_view Qt6::Widgets Qt6::Svg
    PRECOMPILE ${widget_headers})
tsumiki_embed_folder(tsumiki_widgets icons ${PROJECT_SOURCE_DIR}/resources/icons)

tsumiki_library(map FOLDER map QOBJECTS
    SOURCES GridPainter.cpp HeightGrid.cpp HeightTyping.cpp MapCursor.cpp MapEditor.cpp MapInspector.cpp MapPreview.cpp
            ResizeDialog.cpp
    USES tsumiki_widgets
    PRECOMPILE ${widget_headers})

tsumiki_library(assets FOLDER assets QOBJECTS
    SOURCES AssetCommands.cpp AssetPreview.cpp AssetsPanel.cpp ImportDialog.cpp Meters.cpp Showcase.cpp Thumbnails.cpp
            Waveform.cpp
    USES tsumiki_widgets
    PRECOMPILE ${widget_headers})
tsumiki_embed_folder(tsumiki_assets scripts ${PROJECT_SOURCE_DIR}/resources/scripts)

tsumiki_library(problems FOLDER problems QOBJECTS SOURCES ProblemsPanel.cpp USES tsumiki_widgets)

tsumiki_library(play FOLDER play QOBJECTS
    SOURCES ConsolePanel.cpp PlayControls.cpp
    USES tsumiki_widgets)

tsumiki_library(shell FOLDER shell QOBJECTS
    SOURCES MainWindow.cpp NewProjectDialog.cpp ProjectCommands.cpp ProjectTree.cpp Theme.cpp WelcomePage.cpp
    USES tsumiki_assets tsumiki_map tsumiki_play tsumiki_problems
    PRECOMPILE ${widget_headers})
tsumiki_embed_folder(tsumiki_shell pictures ${PROJECT_SOURCE_DIR}/resources/pictures)
