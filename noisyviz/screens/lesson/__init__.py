"""Start here: a guided first visit. Each step goes: predict, try, explain."""
