# Writes whorl.1 from the program's own help, so that the two cannot differ.
execute_process(COMMAND ${program} --version OUTPUT_VARIABLE version OUTPUT_STRIP_TRAILING_WHITESPACE)
execute_process(COMMAND ${program} --help OUTPUT_VARIABLE overview COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCHALL "\n *whorl [a-z]+ " examples "${overview}")
string(REGEX REPLACE "\n *whorl | " "" names "${examples}")


set(commands "")
foreach(name IN LISTS names)
    execute_process(COMMAND ${program} ${name} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "'" "\\(aq" help "${help}")
    string(APPEND commands ".SH whorl ${name}\n.nf\n${help}.fi\n")
endforeach()
configure_file(${CMAKE_CURRENT_LIST_DIR}/whorl.1.in whorl.1 @ONLY)
file(TOUCH whorl.1)
