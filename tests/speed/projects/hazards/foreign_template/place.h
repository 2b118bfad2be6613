#pragma once
template <bool OnDevice> int place();
