# What `cmake --install` holds on Windows: one folder, to which scripts/windows/package adds the libraries.
install(TARGETS tsumiki tsumiki-player tsumiki-console tsumiki-player-console DESTINATION .)
set(TSUMIKI_DOCUMENTS docs)
install(DIRECTORY docs/ DESTINATION ${TSUMIKI_DOCUMENTS})

include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
tsumiki_write_notices(Notices.txt "docs\\licences\\GPL-3.txt" "docs\\licences\\Apache-2.0.txt"
    "The libraries beside the programs have their notices in docs\\licences. Each
names the Debian source package and version that it was built from, which
https://snapshot.debian.org keeps. Node.js is conda-forge's build, of the
source at https://nodejs.org.")
install(FILES ${PROJECT_BINARY_DIR}/Notices.txt DESTINATION .)
install(FILES resources/licences/GPL-3.txt DESTINATION ${TSUMIKI_DOCUMENTS}/licences)
install(FILES runtime/script/node_modules/@dimforge/rapier3d-deterministic-compat/LICENSE
    DESTINATION ${TSUMIKI_DOCUMENTS}/licences RENAME Apache-2.0.txt)
