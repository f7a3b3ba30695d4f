tsumiki_library(desktop FOLDERS audio input render rewind session QOBJECTS
    USES tsumiki_description tsumiki_scenery tsumiki_themes tsumiki_mouse_hold tsumiki_platform Qt6::Quick Qt6::Quick3D
    PRIVATE tsumiki_translations PkgConfig::SampleRate PkgConfig::SdlMixer Qt6::Concurrent Qt6::Widgets)
target_precompile_headers(tsumiki_desktop PRIVATE
    <nlohmann/json.hpp> <QCoreApplication> <QMatrix4x4> <QQuick3DObject> <QQuickView>)
add_dependencies(tsumiki_desktop tsumiki_script)
tsumiki_embed_folder(tsumiki_desktop qml ${CMAKE_CURRENT_SOURCE_DIR}/qml)
tsumiki_embed_folder(tsumiki_desktop shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
