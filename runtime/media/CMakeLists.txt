tsumiki_library(media USES tsumiki_common tsumiki_core PkgConfig::SndFile PRIVATE PkgConfig::Mpg123 PkgConfig::Ogg)
tsumiki_use_headers(plain media)
