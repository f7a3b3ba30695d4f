# Panels may use the document, the view and the shared widgets, but never each other. The shell wires them together.
set(widget_headers <nlohmann/json.hpp> <tl/expected.hpp> <QtWidgets> <QQuickView> <QQuick3DObject>)

tsumiki_library(document FOLDER document QOBJECTS
    SOURCES Document.cpp Export.cpp MapEdits.cpp Templates.cpp
    USES tsumiki_importers Qt6::Gui)
tsumiki_embed_folder(tsumiki_document templates ${PROJECT_SOURCE_DIR}/resources/templates)

tsumiki_library(widgets FOLDER widgets QOBJECTS
    SOURCES Actions.cpp Dialogs.cpp Icons.cpp OrbitCamera.cpp Viewport.cpp
    USES tsumiki_document tsumiki_view Qt6::Widgets Qt6::Svg
    PRECOMPILE ${widget_headers})
tsumiki_embed_folder(tsumiki_widgets icons ${PROJECT_SOURCE_DIR}/resources/icons)

tsumiki_library(map FOLDER map QOBJECTS
    SOURCES GridPainter.cpp HeightGrid.cpp HeightTyping.cpp MapCursor.cpp MapEditor.cpp MapInspector.cpp MapPreview.cpp
            ResizeDialog.cpp
    USES tsumiki_widgets
    PRECOMPILE ${widget_headers})

tsumiki_library(play FOLDER play QOBJECTS
    SOURCES ConsolePanel.cpp PlayControls.cpp
    USES tsumiki_widgets)

tsumiki_library(shell FOLDER shell QOBJECTS
    SOURCES MainWindow.cpp NewProjectDialog.cpp ProjectCommands.cpp ProjectTree.cpp Theme.cpp WelcomePage.cpp
    USES tsumiki_map tsumiki_play
    PRECOMPILE ${widget_headers})
tsumiki_embed_folder(tsumiki_shell pictures ${PROJECT_SOURCE_DIR}/resources/pictures)
