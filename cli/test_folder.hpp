#pragma once
// The folder that `tests` writes. A file in it lists what we wrote, so that nothing else is ever replaced.

#include <map>
#include <string>
#include "properties/support/files.hpp"

namespace stonecheck::cli {

/// By their paths in the folder.
using FolderFiles = std::map<std::string, std::string>;

/// Throws BadInput if the folder holds a test that we did not write, or that has been changed since.
void require_only_our_tests(const Path& folder);

/// Throws BadInput if one of these is there, and is not as an earlier run left it.
void require_may_replace(const Path& folder, const FolderFiles& files);

/// Writes these, and removes those of an earlier run that are not among them. Throws BadInput, before it
/// changes anything, if that would replace a file that is not ours.
void write_test_folder(const Path& folder, const FolderFiles& files, bool may_hide_a_file);

}  // namespace stonecheck::cli
