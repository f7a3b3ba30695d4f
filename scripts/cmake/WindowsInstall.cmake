# What `cmake --install` holds on Windows: one folder, to which scripts/windows/package adds the libraries.
install(TARGETS tsumiki tsumiki-player tsumiki-console tsumiki-player-console DESTINATION .)
set(TSUMIKI_DOCUMENTS docs)
install(DIRECTORY docs/ DESTINATION ${TSUMIKI_DOCUMENTS})
