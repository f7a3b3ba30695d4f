tsumiki_library(scenery SOURCES Autotiles.cpp Patterns.cpp Scenery.cpp TileAtlas.cpp Tilesets.cpp USES tsumiki_project Qt6::Gui)
tsumiki_use_headers(plain scenery)
