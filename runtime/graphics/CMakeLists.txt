tsumiki_library(meshing FOLDERS meshing USES tsumiki_core)
target_compile_options(tsumiki_meshing PRIVATE -fno-exceptions -fno-semantic-interposition $<$<CONFIG:Release>:-O3>)

tsumiki_library(cameras FOLDERS cameras USES tsumiki_core)

tsumiki_library(scenery FOLDERS scenery USES tsumiki_meshing tsumiki_project Qt6::Gui)
tsumiki_use_headers(plain scenery)
