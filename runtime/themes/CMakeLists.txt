tsumiki_library(themes USES tsumiki_player tsumiki_project Qt6::Gui PRIVATE tsumiki_scenery)
tsumiki_use_headers(plain themes)
