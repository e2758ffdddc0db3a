# Writes the C++ source `output`, in which the function `name` gives the bytes of the file `input`.
file(READ "${input}" bytes HEX)
string(LENGTH "${bytes}" digits)
math(EXPR size "${digits} / 2")
string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
file(WRITE "${output}" "#include <string_view>
namespace queens::cli::embedded {
std::string_view ${name}() { return {\"${bytes}\", ${size}}; }
}
")
