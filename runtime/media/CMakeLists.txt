tsumiki_library(media USES tsumiki_common tsumiki_core PkgConfig::SndFile
    PRIVATE PkgConfig::HarfBuzz PkgConfig::Mpg123 PkgConfig::Ogg PkgConfig::Woff2)
tsumiki_use_headers(plain media)
