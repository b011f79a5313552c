# cmake -DCOMMAND=program|argument|... -DSTATUS=n -DOUTPUT=regex -P expect.cmake
# Runs a program, and checks both its exit status and what it prints.

string(REPLACE "|" ";" command "${COMMAND}")
execute_process(COMMAND ${command} RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
if(NOT status MATCHES "^(${STATUS})$" OR NOT output MATCHES "${OUTPUT}")
  message(FATAL_ERROR "Expected status ${STATUS} and '${OUTPUT}', but got status ${status} and:\n${output}")
endif()
