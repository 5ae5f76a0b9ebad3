# Fetches the viewer of deep-zoom pages, and sets openseadragon_folder if that worked.
set(version 6.1.1)
set(sha256 b4ab2942f33b90e0448e4d20fc5ed14cee049f1f3ae49d70afd4b05e9a2f92d0)
set(folder ${PROJECT_BINARY_DIR}/openseadragon)
set(archive ${folder}/openseadragon-${version}.tgz)

find_program(WHORL_NPM npm)
if(WHORL_NPM AND NOT EXISTS ${archive})
    file(MAKE_DIRECTORY ${folder})
    execute_process(COMMAND ${WHORL_NPM} pack --silent --fetch-retries=0 openseadragon@${version}
        WORKING_DIRECTORY ${folder} TIMEOUT 60 OUTPUT_QUIET ERROR_QUIET)
endif()
set(found "")
if(EXISTS ${archive})
    file(SHA256 ${archive} found)
endif()

if(found STREQUAL sha256)
    set(openseadragon_folder ${folder}/package)
    if(NOT EXISTS ${openseadragon_folder})
        file(ARCHIVE_EXTRACT INPUT ${archive} DESTINATION ${folder})
    endif()
else()
    file(REMOVE ${archive})
    message(WARNING "OpenSeadragon ${version} could not be fetched with npm, so 'render --tiles' will write tiles "
        "but no page. Install npm and run CMake again, or put its package at ${archive}.")
endif()
