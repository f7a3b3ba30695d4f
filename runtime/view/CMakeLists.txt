tsumiki_library(view QOBJECTS
    SOURCES DrawList.cpp FrameStatistics.cpp GameView.cpp HostConnection.cpp InputCapture.cpp Material.cpp Mixer.cpp
            Overlay.cpp Player.cpp PlayerValues.cpp Requests.cpp Revision.cpp Scene.cpp Session.cpp Shelves.cpp Sound.cpp
            Speaker.cpp Status.cpp StillCamera.cpp Terrain.cpp TimeMachine.cpp Trace.cpp Winder.cpp
            render/Layer.cpp render/Lighting.cpp render/Marks.cpp render/Renderer.cpp render/Resources.cpp render/Shaders.cpp
            render/Surfaces.cpp
    USES tsumiki_description tsumiki_system Qt6::Quick Qt6::Quick3D
    PRIVATE Qt6::Multimedia
    PRECOMPILE <nlohmann/json.hpp> <tl/expected.hpp> <QCoreApplication> <QMatrix4x4> <QQuick3DObject> <QQuickView>)
target_include_directories(tsumiki_view PUBLIC render PRIVATE ${TSUMIKI_GENERATED})
add_dependencies(tsumiki_view tsumiki_script)
tsumiki_embed_folder(tsumiki_view qml ${CMAKE_CURRENT_SOURCE_DIR}/qml)
tsumiki_embed_folder(tsumiki_view shaders ${PROJECT_SOURCE_DIR}/resources/shaders)
