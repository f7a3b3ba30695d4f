tsumiki_library(project
    SOURCES AssetType.cpp Blueprints.cpp Bundle.cpp EventCompiler.cpp EventOwner.cpp EventParts.cpp Field.cpp Files.cpp
            FormerNames.cpp GltfJson.cpp Grammar.cpp Identity.cpp Journal.cpp JsonText.cpp Kind.cpp LayerCheck.cpp
            Loading.cpp Map.cpp MapFile.cpp Material.cpp Meta.cpp ModelNames.cpp ModelShape.cpp Mp3.cpp OggPages.cpp
            PlainGrids.cpp Project.cpp ProjectFolder.cpp References.cpp Replay.cpp ReplayLines.cpp Schema.cpp
            ScriptNames.cpp Settings.cpp SolidForms.cpp Song.cpp SoundFile.cpp Sprite.cpp SpriteFile.cpp StoredFiles.cpp
            TextFiles.cpp Thing.cpp Voxels.cpp Wording.cpp Zip.cpp
    USES tsumiki_core tsumiki_protocol tsumiki_system tl::expected PkgConfig::SndFile
    PRIVATE PkgConfig::Mpg123 PkgConfig::Ogg PkgConfig::Zip)
tsumiki_use_headers(plain project)
