"""Practice for a new dealer. Nothing here touches a real night."""
