# What `cmake --install` and the .deb hold. The programs carry their templates, shaders and manual inside.
include(GNUInstallDirs)

install(TARGETS tsumiki tsumiki-player tsumiki-host)
install(FILES resources/desktop/tsumiki.desktop resources/desktop/tsumiki-player.desktop
    DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES resources/desktop/tsumiki.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES resources/icons/tsumiki.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)

set(documents ${CMAKE_INSTALL_DATADIR}/doc/tsumiki)
install(DIRECTORY docs/ DESTINATION ${documents})

include(${CMAKE_CURRENT_LIST_DIR}/Notices.cmake)
tsumiki_write_notices(package/copyright /usr/share/common-licenses/GPL-3 /usr/share/common-licenses/Apache-2.0
    "The shared libraries are the system's own packages, each with its notices in
/usr/share/doc. \"apt-get source PACKAGE\" fetches the source of one.")
install(FILES ${PROJECT_BINARY_DIR}/package/copyright DESTINATION ${documents})

set(CPACK_PACKAGE_CONTACT "The Tsumiki authors <maintainers@tsumiki.invalid>" CACHE STRING "Who answers for the .deb")
# Not CMake's own, which may name the day in the user's language.
execute_process(COMMAND date --rfc-email --utc OUTPUT_VARIABLE changelog_date OUTPUT_STRIP_TRAILING_WHITESPACE)
string(TIMESTAMP release_date %Y-%m-%d UTC)
if(TSUMIKI_HOMEPAGE)
    set(CPACK_DEBIAN_PACKAGE_HOMEPAGE ${TSUMIKI_HOMEPAGE})
    set(homepage_element "<url type=\"homepage\">${TSUMIKI_HOMEPAGE}</url>")
endif()
configure_file(resources/desktop/changelog.in package/changelog @ONLY)
configure_file(resources/desktop/tsumiki.metainfo.xml.in package/app.tsumiki.studio.metainfo.xml @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/package/app.tsumiki.studio.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

function(tsumiki_install_gzipped source name destination)
    set(packed ${PROJECT_BINARY_DIR}/package/${name}.gz)
    install(CODE "execute_process(COMMAND gzip -9 --no-name INPUT_FILE \"${source}\" OUTPUT_FILE \"${packed}\"
        COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${packed} DESTINATION ${destination})
endfunction()
tsumiki_install_gzipped(${PROJECT_BINARY_DIR}/package/changelog changelog ${documents})
tsumiki_install_gzipped(${PROJECT_SOURCE_DIR}/CHANGELOG.md NEWS ${documents})
foreach(page tsumiki.1 tsumiki-player.1 tsumiki-host.1)
    tsumiki_install_gzipped(${PROJECT_SOURCE_DIR}/resources/desktop/${page} ${page} ${CMAKE_INSTALL_MANDIR}/man1)
endforeach()

# dpkg-shlibdeps finds what is linked. This script lists what is loaded later, for scripts/setup too.
execute_process(COMMAND ${PROJECT_SOURCE_DIR}/scripts/runtime-packages COMMAND ${PROJECT_SOURCE_DIR}/scripts/choose-packages
    OUTPUT_VARIABLE loaded OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
string(REGEX REPLACE " [^\n]*" "" loaded ${loaded})
string(REPLACE "\n" ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${loaded})

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tsumiki)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "studio and player for small 2D and 3D games")
set(CPACK_PACKAGE_DESCRIPTION "Type or paint a map, slice a sprite sheet, drop in models, press Play,\nand export a web page, a Windows game or a bundle.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "shared-mime-info, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
# Whatever the builder's umask.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
include(CPack)
