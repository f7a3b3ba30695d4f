tsumiki_library(importers SOURCES HeightText.cpp TextGrid.cpp USES tsumiki_project)
