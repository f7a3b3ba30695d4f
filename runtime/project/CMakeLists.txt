tsumiki_library(project
    SOURCES Bundle.cpp Files.cpp Journal.cpp JsonText.cpp Loading.cpp Map.cpp Project.cpp ProjectFolder.cpp Replay.cpp Schema.cpp
            Settings.cpp SoundFile.cpp Sprite.cpp SpriteFile.cpp Zip.cpp
    USES tsumiki_core tsumiki_protocol tl::expected PkgConfig::SndFile
    PRIVATE PkgConfig::Zip)
