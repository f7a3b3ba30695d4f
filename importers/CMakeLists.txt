tsumiki_library(check FOLDER check
    SOURCES Audit.cpp EventAudit.cpp FileKind.cpp ImageCheck.cpp Inspection.cpp ModelCheck.cpp ModelRanges.cpp
            SoundCheck.cpp
    USES tsumiki_project Qt6::Gui Qt6::Concurrent
    PRIVATE TinyGLTF::TinyGLTF)

tsumiki_library(fit FOLDER fit
    SOURCES Aseprite.cpp Characters.cpp ClipJoin.cpp Convert.cpp Extensions.cpp Film.cpp Fit.cpp Gaits.cpp Humanoid.cpp
            ImageFit.cpp ImageMetadata.cpp Metadata.cpp Model.cpp ModelFit.cpp ModelLoad.cpp Rig.cpp SceneMending.cpp Shrink.cpp SideFiles.cpp
            SoundFit.cpp SoundMetadata.cpp Surfaces.cpp Vox.cpp Vrm.cpp
    USES tsumiki_check
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::Assimp ${Draco} PkgConfig::SampleRate ZLIB::ZLIB)

tsumiki_library(sheets FOLDER sheets
    SOURCES Atlas.cpp GridSearch.cpp Islands.cpp Periods.cpp Presets.cpp Readings.cpp Sheet.cpp Slicing.cpp
    USES tsumiki_check)

tsumiki_library(heights FOLDER heights
    SOURCES Elevations.cpp HeightExport.cpp HeightText.cpp TerrainModel.cpp TextGrid.cpp Tiled.cpp TiledFile.cpp
    USES tsumiki_check tsumiki_scenery
    PRIVATE ZLIB::ZLIB PkgConfig::Zstd)

tsumiki_library(levels FOLDER levels
    SOURCES LdtkLevels.cpp LevelImport.cpp LevelOrigin.cpp LevelPlacing.cpp LevelUpdate.cpp Levels.cpp TiledLevel.cpp
    USES tsumiki_heights tsumiki_sheets)

tsumiki_use_headers(plain check fit heights levels sheets)
