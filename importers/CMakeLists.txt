tsumiki_library(check FOLDERS check
    USES tsumiki_project Qt6::Gui Qt6::Concurrent
    PRIVATE TinyGLTF::TinyGLTF)

tsumiki_library(sheets FOLDERS sheets USES tsumiki_check)

tsumiki_library(fit FOLDERS fit
    USES tsumiki_sheets
    PRIVATE meshoptimizer::meshoptimizer PkgConfig::Assimp ${Draco} PkgConfig::SampleRate ZLIB::ZLIB)

tsumiki_library(heights FOLDERS heights
    USES tsumiki_check tsumiki_scenery
    PRIVATE ZLIB::ZLIB PkgConfig::Zstd)

tsumiki_library(levels FOLDERS levels USES tsumiki_fit tsumiki_heights)

tsumiki_use_headers(plain check fit heights levels sheets)
