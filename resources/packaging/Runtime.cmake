# A compiler from outside the system links against a newer C++ runtime than the system has, so the installed
# programs take that runtime with them.
if(NOT LINUX)
    return()
endif()
foreach(name libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND "${CMAKE_CXX_COMPILER}" -print-file-name=${name}
        OUTPUT_VARIABLE library OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    cmake_path(NORMAL_PATH library)
    if(NOT IS_ABSOLUTE "${library}" OR library MATCHES "^(/usr)?/lib")
        continue()
    endif()
    execute_process(COMMAND "${CMAKE_STRIP}" --strip-unneeded -o "${CMAKE_CURRENT_BINARY_DIR}/${name}" "${library}"
        COMMAND_ERROR_IS_FATAL ANY)
    install(FILES "${CMAKE_CURRENT_BINARY_DIR}/${name}" DESTINATION "${CMAKE_INSTALL_LIBDIR}/defilade")
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}"
        OUTPUT_VARIABLE way)
    set_target_properties(defilade defilade-cli PROPERTIES INSTALL_RPATH "$ORIGIN/${way}/defilade")
endforeach()
